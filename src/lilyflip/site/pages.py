"""The HTML pages."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from lilyflip.coach.facts.faults import TOPICS
from lilyflip.engine import Level
from lilyflip.language import Look, Message, Voice
from lilyflip.lessons.course import course
from lilyflip.rules import Color
from lilyflip.service.importing import MAX_FILE_BYTES
from lilyflip.site import diagrams

STATIC = Path(__file__).parent / "static"

PAGES = {
    "": "game.html",
    "games": "games.html",
    "how-to-play": "how-to-play.html",
    "lessons": "lessons.html",
    "puzzles": "puzzles.html",
    "review": "review.html",
    "explore": "explore.html",
}
"""Each page's address, and its template."""

NAVIGATION = (
    ("", "Play"),
    ("lessons", "Lessons"),
    ("puzzles", "Puzzles"),
    ("games", "My games"),
    ("how-to-play", "How to play"),
)
ON_PHONES = {"games": "Games", "how-to-play": "Rules"}
LEVELS = {**{level.value: level.title() for level in Level}, "match": "Match me"}

_templates = Environment(
    loader=PackageLoader("lilyflip.site"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals["side_names"] = {color: {look: Voice(look).side_name(color) for look in Look} for color in Color}


def render(address: str) -> str:
    """A page's HTML."""
    voice = Voice()
    lessons = [{"id": each.id, "title": voice.text(each.title), "tasks": each.tasks} for each in course().values()]
    return _templates.get_template(PAGES[address]).render(
        here=address,
        navigation=NAVIGATION,
        on_phones=ON_PHONES,
        levels=LEVELS,
        phrase=lambda key: voice.text(Message(key)),
        no_games=voice.text(Message("my_games.none")),
        diagrams=diagrams,
        lessons=lessons,
        topics=[lesson for lesson in lessons if lesson["id"] in TOPICS.values()],
        max_file_bytes=MAX_FILE_BYTES,
    )
