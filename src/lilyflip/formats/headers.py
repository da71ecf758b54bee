"""Names, results and other headers, spelled as PGN tags. The other formats translate to and from these."""

import re
from collections.abc import Mapping

from lilyflip.errors import NotationError, quoted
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
    return Game(black=black, white=white, result=result, tags=tags)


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


def _take_result(tags: dict[str, str]) -> Result | None:
    text = "".join(plain(tags.get("Result", "")).replace("\u2044", "/").split())
    if text in _WINNERS:
        winner, score = _WINNERS[text], _score_in(tags.get("Score", ""))
        if score:
            del tags["Score"]
    elif score := _score_in(text):
        winner = Result.from_score(*score).winner
    else:
        if text in ("", "*", "?"):
            tags.pop("Result", None)
        return None
    del tags["Result"]
    if (margin := number_in(tags.get("Margin", ""))) is not None:
        del tags["Margin"]
    ending = ending_in(tags.get("Termination", ""))
    if tags.get("Termination") == ending:
        del tags["Termination"]
    return Result(winner, score, margin, ending)


def _score_in(text: str) -> tuple[int, int] | None:
    found = _SCORE.fullmatch(text)
    return (int(found[1]), int(found[2])) if found and max(map(int, found.groups())) <= 64 else None
