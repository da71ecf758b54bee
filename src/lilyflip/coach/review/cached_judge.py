"""A move is judged once: from the values that a request brought, or that the device remembers, before any search."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lilyflip.coach.review.judging import Judgement, judge_by
from lilyflip.coach.scores import packed, search
from lilyflip.engine import MoveValue
from lilyflip.errors import CancelledError
from lilyflip.ideas.syllabus import EVERYTHING, Knowledge
from lilyflip.rules import Position, Scoring, Square
from lilyflip.rules.position import require_moves
from lilyflip.threads import Cancel

# A game at both depths, with room for the moves that were taken back.
_MOST_REMEMBERED = 200


@dataclass(frozen=True)
class _Weighed:
    text: str
    values: Sequence[MoveValue]
    judgements: dict[tuple[Square, Knowledge], Judgement] = field(default_factory=dict)


class Memory:
    """The positions that were last asked about. It takes in what requests bring, so strangers must not share one."""

    def __init__(self) -> None:
        self._latest: OrderedDict[str, _Weighed] = OrderedDict()

    def recall(self, key: str) -> _Weighed | None:
        if key in self._latest:
            self._latest.move_to_end(key)
        return self._latest.get(key)

    def remember(self, key: str, weighed: _Weighed) -> None:
        self._latest[key] = weighed
        if len(self._latest) > _MOST_REMEMBERED:
            self._latest.popitem(last=False)


class Judge:
    """For one request. Its methods stand in for the functions of the same names, and give what they would."""

    def __init__(
        self, brought: Iterable[str] = (), memory: Memory | None = None, knowledge: Knowledge = EVERYTHING
    ) -> None:
        self.knowledge = knowledge
        self._brought = {packed.key_in(text): text for text in brought}
        self._memory = memory
        self._used: dict[str, _Weighed] = {}

    def weigh_moves(
        self, position: Position, scoring: Scoring, cancel: Cancel | None = None, deep: bool = False
    ) -> Sequence[MoveValue]:
        return self._weighed(position, scoring, cancel, deep).values

    def judge_move(
        self, position: Position, move: Square | str, scoring: Scoring, cancel: Cancel | None = None, deep: bool = False
    ) -> Judgement:
        require_moves(position)
        move = Square.parse(move)
        position.play(move)
        weighed = self._weighed(position, scoring, cancel, deep)
        if (move, self.knowledge) not in weighed.judgements:
            # Without a search, nothing else would notice, and a whole game takes a slow phone seconds.
            if cancel and cancel.is_set():
                raise CancelledError("the search was cancelled")
            weighed.judgements[move, self.knowledge] = judge_by(position, weighed.values, move, self.knowledge)
        return weighed.judgements[move, self.knowledge]

    def is_settled(self, position: Position, move: Square | None, scoring: Scoring) -> bool:
        """Whether thinking about a position, and any move made in it, would leave nothing new behind."""
        key = packed.key_for(position, scoring, False)
        if key not in self._brought or self._memory is None:
            return key in self._brought
        weighed = self._memory.recall(key)
        return weighed is not None and (move is None or (move, self.knowledge) in weighed.judgements)

    def news(self, position: Position, scoring: Scoring, deep: bool = False) -> str | None:
        """The text of a position's values, if they have been used and the request did not bring them."""
        key = packed.key_for(position, scoring, deep)
        weighed = self._used.get(key)
        return weighed.text if weighed and weighed.text != self._brought.get(key) else None

    def _weighed(self, position: Position, scoring: Scoring, cancel: Cancel | None, deep: bool) -> _Weighed:
        require_moves(position)
        key = packed.key_for(position, scoring, deep)
        weighed = self._used.get(key) or (self._memory.recall(key) if self._memory else None)
        if weighed is None:
            text = self._brought.get(key, "")
            if values := packed.unpack(text, position):
                weighed = _Weighed(text, values)
            else:
                found = search.weigh_moves(position, scoring, cancel, deep)
                weighed = _Weighed(packed.pack(key, found), found)
            if self._memory:
                self._memory.remember(key, weighed)
        self._used[key] = weighed
        return weighed
