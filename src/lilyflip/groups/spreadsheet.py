"""The teacher's table as a CSV file that Excel opens as it is meant."""

import csv
import io
from datetime import datetime, tzinfo

from lilyflip.groups.table import ClassTable
from lilyflip.language import Message, Voice

_WORDS = ("stop", "step", "stuck")
_FIGURES = ("games", "won", "strength", "lessons", "puzzles")
_TRUTH_VALUES = {"true", "false", "vrai", "faux"}
# Without it, Excel reads the file in the system's old encoding.
_BYTE_ORDER_MARK = "\ufeff"


def as_csv(table: ClassTable, voice: Voice, zone: tzinfo) -> str:
    """Set work is a bare count, since Excel takes "3/5" for a date."""

    def day(at: int | None) -> str:
        return datetime.fromtimestamp(at / 1000, zone).date().isoformat() if at else ""

    headings = [Message(f"class.column.{name}") for name in ("name", "seen", *_WORDS, *_FIGURES)]
    headings += [
        Message("class.column.work", title=each.title, day=day(each.at), all=each.needs) for each in table.work
    ]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=voice.text(Message("class.csv-separator")), quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(voice.text, headings))
    for pupil in table.pupils:
        facts = [getattr(pupil.standing, name, None) for name in (*_WORDS, *_FIGURES)]
        done = {name: each.done for name, each in pupil.standing.work.items()} if pupil.standing else {}
        writer.writerow([as_text(pupil.name), day(pupil.seen), *facts, *(done.get(each.id) for each in table.work)])
    return _BYTE_ORDER_MARK + file.getvalue()


def as_text(name: str) -> str:
    """An apostrophe goes before whatever might be read as a formula, a number or a date, as "June 2" would."""
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name)) and name.casefold() not in _TRUTH_VALUES
    return name if is_plain or not name else f"'{name}"
