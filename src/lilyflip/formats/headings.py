"""What the heading of a column, a field or a link's parameter says that it holds."""

import re
from typing import NamedTuple

from lilyflip.formats.headers import SIDE_WORDS
from lilyflip.formats.paste.words import MOVES_LABEL
from lilyflip.formats.source import plain

SIDED_NAME = re.compile(rf"(players?|name|joueur|spieler)?({'|'.join(SIDE_WORDS)})(player|name|playername)?")
UNSIDED_NAME = re.compile(r"players?[12ab]?|(?:name|p)[12]|opponent")
TURN = re.compile(r"(?:side|player|colou?r)?to(?:move|play)|side|turn|stm|next|(?:next|current)?player|colou?r")
NOT_PLAYED = re.compile("best|legal|valid|possible|solution|answer|pv", re.IGNORECASE)
ASIDE = re.compile("variation|alternative|branch|comment|note|remark|annotation|analysis", re.IGNORECASE)


class Field(NamedTuple):
    heading: str
    text: str

    @property
    def key(self) -> str:
        return re.sub(r"[\W_]", "", plain(self.heading).lower())


def is_known(heading: str) -> bool:
    return bool(MOVES_LABEL.search(heading)) or is_side(heading)


def is_main(heading: str) -> bool:
    """Whether moves under this heading may be the game itself, and not its opening or what is said about it."""
    return not ASIDE.search(heading) and "opening" not in heading.lower()


def is_side(heading: str) -> bool:
    return bool(SIDED_NAME.fullmatch(Field(heading, "").key))


def names_a_player(field: Field) -> bool:
    return bool(field.text) and (is_side(field.heading) or bool(UNSIDED_NAME.fullmatch(field.key)))
