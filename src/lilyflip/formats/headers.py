"""Names, results and other headers, spelled as PGN tags. The other formats translate to and from these."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from lilyflip.errors import NotationError, quoted
from lilyflip.formats.notes import Note
from lilyflip.formats.source import plain
from lilyflip.language import Message
from lilyflip.rules import Color, Ending, Game, Result

SIDE_WORDS = {
    **dict.fromkeys(("black", "noirs", "noir", "schwarz", "黒番", "黒", "先手"), "Black"),
    **dict.fromkeys(("white", "blancs", "blanc", "weiss", "weiß", "白番", "白", "後手"), "White"),
}

_WINNERS = {"1-0": Color.BLACK, "0-1": Color.WHITE, "1/2-1/2": None}
_CHESS_STYLE = {winner: text for text, winner in _WINNERS.items()}
_SCORE = re.compile(r"(\d{1,2})[-:](\d{1,2})")
_DRAW = re.compile(r"drawn?|tied?|jigo|=|0\.5-0\.5|1/2|nulle?|引き分け")
# SGF's "B+12" and "W+R", and words such as "White wins on time".
_BY_SIDE = re.compile(rf"([bw](?=\+)|{'|'.join(SIDE_WORDS)})(?:\+|wins?|won|の?勝ち|$)(?:by|on)?(.*)")
_LETTERS = {"r": Ending.RESIGNATION, "t": Ending.TIME, "f": Ending.FORFEIT}
_NO_RESULT = ("", "*", "?", "-", "void", "unknown", "unfinished")
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:\.\d+)?(?:[eE][+-]?\d\d?)?")
# "Time forfeit" is a loss on time, so the order matters.
_ENDINGS = {
    "resign": Ending.RESIGNATION,
    "time": Ending.TIME,
    "disconnect": Ending.DISCONNECTION,
    "abandon": Ending.DISCONNECTION,
    "forfeit": Ending.FORFEIT,
    "infraction": Ending.FORFEIT,
    "agree": Ending.AGREEMENT,
}


def record_of(headers: Mapping[str, str]) -> Game:
    """A game with no moves that holds these headers. One that is not understood stays among its tags."""
    tags = dict(headers)
    black, white = (name_of(tags.pop(side, None)) for side in ("Black", "White"))
    result = _take_result(tags)
    record = Game(black=black, white=white, result=result, tags=tags)
    if "Result" in tags and tags["Result"].strip().lower() not in _NO_RESULT:
        record.notes.append(Note(Message("errors/notes.unknown-result", text=quoted(tags["Result"]))))
    return record


def result_in(text: str) -> Result | None:
    """A result as any format writes it: as in chess, as a score, as in SGF or in words."""
    return _result_in(text) if len(text) < 100 else None


def name_of(text: str | None) -> str | None:
    return text if text and text.strip("? ") else None


def result_headers(result: Result | None) -> dict[str, str]:
    if result is None:
        return {"Result": "*"}
    headers = {"Result": _CHESS_STYLE[result.winner]}
    if result.score:
        score = "{}-{}".format(*result.score)
        tells_winner = score not in _WINNERS and Result.from_score(*result.score).winner is result.winner
        headers["Result" if tells_winner else "Score"] = score
    if result.margin != Result(None, result.score).margin:
        headers["Margin"] = f"{result.margin:+}".removesuffix(".0")
    if result.ending is not Ending.NORMAL:
        headers["Termination"] = result.ending
    return headers


def ending_in(text: str) -> Ending:
    return next((ending for word, ending in _ENDINGS.items() if word in text.lower()), Ending.NORMAL)


def number_in(text: str) -> float | None:
    text = plain(text).strip().replace(",", ".")
    return float(text) if _NUMBER.fullmatch(text) else None


def require_eight(size: str) -> None:
    if size.strip() not in ("8", "8:8", "8x8"):
        side = size.strip()
        if side.isdigit() and len(side) < 3:
            raise NotationError(Message("errors/records.other-board", size=side))
        raise NotationError(Message("errors/records.other-size", text=quoted(side)))


@lru_cache(maxsize=256)
def _result_in(written: str) -> Result | None:
    text, _, remark = "".join(plain(written).replace("\u2044", "/").lower().split()).partition("(")
    ending = ending_in(remark)
    if text in _WINNERS:
        return Result(_WINNERS[text], ending=ending)
    if score := _score_in(text):
        return Result.from_score(*score, ending)
    if _DRAW.fullmatch(text):
        return Result(None, ending=ending)
    if not (found := _BY_SIDE.fullmatch(text)):
        return None
    winner = Color.BLACK if SIDE_WORDS.get(found[1], found[1]) in ("Black", "b") else Color.WHITE
    if score := _score_in(found[2]):
        # The winner's discs may come first.
        low, high = sorted(score)
        return Result(winner, (high, low) if winner is Color.BLACK else (low, high), ending=ending)
    margin = number_in(found[2])
    lead = margin if winner is Color.BLACK or margin is None else -margin
    return Result(winner, margin=lead, ending=_LETTERS.get(found[2][:1]) or ending_in(found[2] + remark))


def _take_result(tags: dict[str, str]) -> Result | None:
    result = result_in(tags.get("Result", ""))
    if result is None:
        if tags.get("Result", "").strip() in ("", "*", "?"):
            tags.pop("Result", None)
        return None
    del tags["Result"]
    if not result.score and (score := _score_in(tags.get("Score", ""))):
        result = replace(result, score=score)
        del tags["Score"]
    if "Margin" in tags and (margin := number_in(tags["Margin"])) is not None:
        result = replace(result, margin=margin)
        del tags["Margin"]
    if "Termination" in tags and (ending := ending_in(tags["Termination"])) is not Ending.NORMAL:
        result = replace(result, ending=ending)
    if tags.get("Termination") == result.ending:
        del tags["Termination"]
    return result


def _score_in(text: str) -> tuple[int, int] | None:
    found = _SCORE.fullmatch(text)
    return (int(found[1]), int(found[2])) if found and max(map(int, found.groups())) <= 64 else None
