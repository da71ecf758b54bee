"""The games of a history, and what each deed does to one."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lilyflip.history.deeds import Begin, Follow, JudgeGame, Keep, LineDeed, Play, Tidy
from lilyflip.history.entries import Deed, by_subject, following, is_expired
from lilyflip.history.saved_games import OPPONENTS, GameDigest, GameJudged, Leftover, SavedGame, course_of, shelf_of
from lilyflip.history.shelves import History
from lilyflip.openings.dealing import DEALT_MOVES, dealt_opening
from lilyflip.play import Clock, SeatedGame
from lilyflip.rules import Ending

_MINUTE = 60_000
_MOST_LINES = 50
_ERASED_AT_ONCE = 100
_PAST_ANY_STEP = 2**40
_STATES = ("erased", "deleted", "kept")


class UnknownGameError(LookupError):
    """A deed is about a game that is not on its shelf."""


def versions_of(history: History, game: str) -> Sequence[SavedGame]:
    """The one in force, and then any that went another way on another device."""
    return by_subject(history.read(SavedGame, shelf_of(game))).get(game, ())


def saved_game(history: History, game: str) -> SavedGame | None:
    return next(iter(versions_of(history, game)), None)


def other_lines(history: History, game: str) -> list[SavedGame]:
    """Ways that the game also went. They are kept, but do not count."""
    lines: list[SavedGame] = []
    for each in versions_of(history, game)[:_MOST_LINES]:
        if not any(line.moves.startswith(each.moves) for line in lines):
            lines.append(each)
    return lines[1:]


def all_games(history: History) -> list[GameDigest]:
    """The latest first. A game from a file is there once, however often it was kept."""
    ranked = sorted(history.read(GameDigest), key=lambda each: (_STATES.index(each.state), each.changed))
    once = {(each.source, each.course if each.source == "file" else each.game): each for each in ranked}
    return sorted(once.values(), key=lambda each: (each.changed, each.game), reverse=True)


def game_with(history: History, start: str, moves: str) -> GameDigest | None:
    """The game that went just so, if there is one. It may have been deleted."""
    return _by_course(history).get(course_of(start, moves))


def _by_course(history: History) -> dict[str, GameDigest]:
    ranked = sorted(all_games(history), key=lambda each: (_STATES.index(each.state), each.changed, each.game))
    return {each.course: each for each in ranked}


def begin(history: History, deed: Begin) -> SavedGame:
    left = saved_game(history, deed.leaving) if deed.leaving else None
    if known := saved_game(history, deed.game):
        return known
    seed = zlib.crc32(deed.game.encode())
    moves = "".join(dealt_opening(seed)) if deed.xot else deed.moves
    level = deed.level if deed.level in OPPONENTS else left.level if left else OPPONENTS[0]
    hop = left.hop if deed.same_side and left and left.hop else deed.hop
    game = replace(
        _made_of(deed, deed.game, moves),
        given=len(moves) // 2,
        half_played=deed.half_played,
        hop=hop,
        own=hop.opponent if hop else deed.own,
        marks=deed.marks,
        level=level,
        seed=seed,
        dots=deed.dots,
        in_class=deed.in_class,
        teach=deed.teach,
        clock=Clock(deed.minutes * _MINUTE) if deed.minutes else None,
    )
    history.add(game)
    if left and not left.begun:
        history.erase(left.shelf)
    return game


def play(history: History, deed: Play) -> None:
    before = _known(history, deed.game)
    is_stale = deed.on != before.moves and deed.kind not in ("help", "level")
    if is_stale or before.state == "erased" or before.source == "room" or _has_done(before, deed):
        return
    seated = before.seated()
    changes = _played(before, seated, deed)
    moves = seated.game.transcript()
    given = min(before.given, len(seated.game.moves))
    after = replace(before, moves=moves, given=given, clock=seated.clock, stopped=seated.stopped, **changes)
    if after == before:
        return
    at = max(deed.at, before.at + 1)
    changes = {"state": "kept", "begun": before.begun or after.is_played}
    if (after.moves, after.stopped) != (before.moves, before.stopped):
        changes |= {"changed": at, "reviewed": False, "earlier": None if after.is_over else before.outcome}
        # Until the player joins in, it does not matter at which level Hop opened.
        changes |= {} if after.is_played else {"levels": ()}
    after = _follow(history, before, replace(after, **changes), deed)
    if after.partner and after.begun:
        history.add(_for_partner(after), _for_partner(before), after.partner)


def _played(game: SavedGame, seated: SeatedGame, deed: Play) -> dict[str, Any]:
    """Plays the deed out on `seated`, and gives the fields that change beside it."""
    if (deed.kind == "undo" and not game.teach) or (deed.kind == "level" and game.in_class):
        pass
    elif deed.kind == "undo" and seated.stopped and seated.stopped.ending is Ending.TIME:
        seated.play_on_untimed()
    elif deed.kind == "undo" and seated.last_decision() is not None and not seated.stopped:
        seated.undo()
        return {"helps": game.helps + 1}
    elif seated.is_over:
        pass
    elif deed.kind == "help":
        return {"helps": game.helps + 1}
    elif deed.kind == "level" and deed.level in OPPONENTS:
        return {"level": deed.level}
    elif deed.kind == "move" and deed.square and seated.is_hops_turn:
        seated.play(deed.square)
        levels = tuple(dict.fromkeys([*game.levels, deed.level or game.level]))
        return {"levels": levels, "rung": deed.rung if game.rung is None else game.rung}
    else:
        if seated.clock and game.is_played:
            seated.think(deed.thinking - seated.clock.thinking)
        if deed.kind == "move" and deed.square and not seated.is_over:
            seated.play(deed.square)
    return {}


def _for_partner(game: SavedGame) -> SavedGame:
    earlier = game.earlier and game.earlier._replace(margin=-game.earlier.margin)
    return replace(game, own=game.own and game.own.opponent, earlier=earlier)


def keep(history: History, deed: Keep) -> None:
    """Keeping a game again corrects its side and names, and takes it out of the bin."""
    _keep(history, deed, game_with(history, deed.start, deed.moves))


def keep_all(history: History, deeds: Sequence[Keep]) -> int:
    """As `keep` for each, without reading the list of games each time. Returns how many made a difference."""
    known, once = _by_course(history), {course_of(each.start, each.moves): each for each in deeds}
    history.require(*(shelf_of(_kept_as(deed, known.get(course))) for course, deed in once.items()))
    return sum(_keep(history, deed, known.get(course)) for course, deed in once.items())


def _kept_as(deed: Keep, known: GameDigest | None) -> str:
    return known.game if known else f"kept-{course_of(deed.start, deed.moves)}"


def _keep(history: History, deed: Keep, known: GameDigest | None) -> bool:
    name = _kept_as(deed, known)
    before = saved_game(history, name)
    if before and not known:
        # It was kept before, and has since been played on.
        name, before = f"{name}-{deed.id}", None
    game = replace(_made_of(deed, name, deed.moves), source="file", begun=True, stopped=deed.stopped)
    if before and before.state != "erased":
        # A link says less than a file did.
        names, stopped = deed.names or before.names, deed.stopped or before.stopped
        game = replace(before, own=deed.own, names=names, stopped=stopped) if before.source == "file" else before
        game = replace(game, state="kept")
    elif before and before.source != "file":
        # Its result is that of the game as it was played.
        game = replace(game, source=before.source, own=None, earlier=before.earlier)
    elif before:
        game = replace(game, changed=max(deed.at, before.at + 1), earlier=before.earlier)
    if is_news := game != before and not (before and _has_done(before, deed)):
        _follow(history, before, game, deed)
    return is_news


def follow_room(history: History, deed: Follow) -> None:
    """An ending is never written over. If the room has gone back to a backup and ends another way, both are kept."""
    versions = versions_of(history, deed.game)
    game = replace(
        _made_of(deed, deed.game, deed.moves), source="room", room=deed.room, begun=True, stopped=deed.stopped
    )
    is_known = any((each.moves, each.stopped) == (game.moves, game.stopped) and each.is_over for each in versions)
    before = versions[0] if versions else None
    if before and (is_known or before.state == "erased" or _has_done(before, deed)):
        return
    if not before or (before.is_over and game.is_over):
        history.add(replace(game, seen={deed.id: 1}))
    elif not before.is_over and (before.moves, before.stopped, before.names) != (game.moves, game.stopped, game.names):
        _follow(history, before, replace(game, changed=max(deed.at, before.at + 1), state=before.state), deed)


def tidy(history: History, deed: Tidy) -> None:
    before = _known(history, deed.game)
    if before.state == "erased" or _has_done(before, deed):
        return
    if deed.kind == "erase":
        if before.state == "deleted":
            erase(history, before, deed)
    elif deed.kind == "review":
        if before.is_over and not before.reviewed:
            _follow(history, before, replace(before, reviewed=True), deed)
    elif (deed.kind == "delete") != (before.state == "deleted"):
        _follow(history, before, replace(before, state="deleted" if deed.kind == "delete" else "kept"), deed)


def erase(history: History, game: SavedGame, deed: Deed) -> None:
    """Leaves only how it ended, for the player's progress, and a mark that no old export can get past."""
    bare = SavedGame(
        id=game.id,
        at=game.at,
        subject=game.subject,
        changed=game.changed,
        state="erased",
        source=game.source,
        begun=True,
        earlier=game.outcome,
        erased_course=game.course,
    )
    history.erase(game.shelf)
    history.add(following(game, bare, deed), game)


def erase_unfinished(history: History, name: str, deed: Deed) -> None:
    """Even where a device has played it further than this history knows, unless it has ended there."""
    game = saved_game(history, name) or SavedGame(id=deed.id, at=deed.at, subject=name, changed=deed.at)
    if not game.outcome and game.state != "erased":
        erase(history, replace(game, step=_PAST_ANY_STEP), deed)


def empty_bin(history: History, deed: Deed) -> None:
    """Erases the games that were deleted too long ago."""
    old = [each.game for each in history.read(GameDigest) if each.state == "deleted" and is_expired(each.at, deed.at)]
    history.require(*map(shelf_of, old[:_ERASED_AT_ONCE]))
    for name in old[:_ERASED_AT_ONCE]:
        if (game := saved_game(history, name)) and game.state == "deleted" and is_expired(game.at, deed.at):
            erase(history, game, deed)


def erase_leftovers(history: History) -> None:
    """Finishes the erasures of imports that can no longer be undone, if the list of games has been read."""
    if not history.can_tidy(GameDigest.kind):
        return
    leftovers = history.read(Leftover, GameDigest.kind)[:_ERASED_AT_ONCE]
    history.require(*(shelf_of(each.game) for each in leftovers))
    for each in leftovers:
        if (game := saved_game(history, each.game)) and game.state == "erased":
            history.erase(game.shelf, [game])
        history.drop(each.shelf, each.id)


def judge(history: History, deed: JudgeGame) -> None:
    game = _known(history, deed.game)
    if (game.moves, game.own) == (deed.on, deed.own) and game.state != "erased":
        history.add(GameJudged.of(game, deed.own, deed.mistakes, deed.ideas, deed.costs if game.is_over else None))


def _known(history: History, game: str) -> SavedGame:
    if found := saved_game(history, game):
        return found
    raise UnknownGameError(game)


def _has_done(game: SavedGame, deed: Deed) -> bool:
    return game.has_seen({deed.writer: deed.count})


def _made_of(deed: LineDeed, game: str, moves: str) -> SavedGame:
    dealt = min(DEALT_MOVES * deed.xot, len(moves) // 2)
    return SavedGame(
        id=deed.id,
        at=deed.at,
        subject=game,
        seen={deed.writer: deed.count},
        changed=deed.at,
        start=deed.start,
        moves=moves,
        scoring=deed.scoring,
        dealt=dealt,
        given=dealt,
        own=deed.own,
        names=deed.names,
    )


def _follow(history: History, before: SavedGame | None, after: SavedGame, deed: Deed) -> SavedGame:
    if before:
        # A version that is only an earlier part of this one, such as another tab's copy of Hop's move, is absorbed.
        absorbed = [each for each in versions_of(history, before.subject)[1:] if before.moves.startswith(each.moves)]
        after = following(before, after, deed, absorbed)
    history.add(after, before)
    return after
