"""Saves a terminal game with its settings, and reads one back."""

import errno
import os
import shutil
import tempfile
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

from lilyflip.errors import ReversiError, message_of
from lilyflip.formats import read_games, write_game
from lilyflip.language import Message
from lilyflip.opponents.ladder import opponent_named
from lilyflip.play import Settings
from lilyflip.rules import Color, Game, Scoring

_TAG = "Lilyflip"
_VERSION = "1"
_CAUSES = {errno.ENOENT: "no-folder", errno.EACCES: "forbidden", errno.EROFS: "forbidden", errno.ENOSPC: "full"}
_FORMATS = {".ggf": "ggf", ".txt": "transcript"}


def free_name() -> str:
    """A file name that is not yet taken in this folder."""
    names = ("lilyflip.pgn" if number == 1 else f"lilyflip-{number}.pgn" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def save_game(game: Game, settings: Settings, name: str, *, replace: bool = False) -> list[str]:
    """Return sentences on what the format left out. A failure leaves the disk as it was.

    Raises `FileExistsError` rather than replace a file unasked.
    """
    losses: list[str] = []
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises on an unknown user)
    text = write_game(_labelled(game, settings), _FORMATS.get(path.suffix.lower(), "pgn"), losses.append)
    data = f"{text.rstrip()}\n".encode()
    if path.exists() and not path.is_file():
        raise ReversiError(Message("terminal.save.no-file"))
    if replace:
        _replace(path.resolve(), data)
        return losses
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except BaseException:
        path.unlink()
        raise
    return losses


def cause_of(error: OSError | ValueError) -> Message | str:
    """Why a save failed. A rare cause is in the system's own words."""
    if isinstance(error, ReversiError):
        return message_of(error)
    if not isinstance(error, OSError):
        return str(error)
    return Message(f"terminal.save.{_CAUSES[error.errno]}") if error.errno in _CAUSES else str(error.strerror)


def load_game(path: Path, encoding: str | None = None) -> tuple[Game, Settings]:
    """The one game in a file. If it was not saved here, the person takes the side to move."""
    games = list(islice(read_games(path, encoding=encoding), 2))
    if len(games) != 1:
        raise ReversiError(f"{path} holds {'more than one game' if games else 'no game'}")
    [game] = games
    if _TAG not in game.tags:
        return game, Settings(hop=game.position.turn.opponent)
    with suppress(ValueError):
        version, hop, level, scoring, seed = game.tags[_TAG].split()
        if version == _VERSION:
            return game, Settings(
                None if hop == "-" else Color(hop),
                opponent_named(level),
                Scoring(scoring),
                None if seed == "-" else int(seed),
            )
    raise ReversiError(
        f"{path}: the {_TAG} tag is damaged or from a newer version; remove it to resume the moves alone"
    )


def _labelled(game: Game, settings: Settings) -> Game:
    """A copy with the players and the settings. A result that came with a resumed game no longer holds."""
    black, white = (
        f"Hop ({settings.level})" if color is settings.hop else name or "Player"
        for color, name in zip(Color, (game.black, game.white), strict=True)
    )
    fields = (_VERSION, settings.hop, settings.level, settings.scoring, settings.seed)
    tags = {**game.tags, _TAG: " ".join("-" if value is None else str(value) for value in fields)}
    return Game(game.start, game.moves, black=black, white=white, tags=tags)


def _replace(path: Path, data: bytes) -> None:
    if not os.access(path, os.W_OK):
        raise ReversiError(Message("terminal.save.read-only"))
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        draft.write_bytes(data)
        shutil.copymode(path, draft)
        draft.replace(path)
