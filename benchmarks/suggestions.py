"""How often the path suggests an opponent that a simulated learner beats less than a quarter of the time."""

from collections import Counter
from functools import partial

from lilyflip.lessons.course import course
from lilyflip.opponents.games import as_player, margin_between, score_between
from lilyflip.opponents.ladder import Opponent, opponent_named
from lilyflip.opponents.match_me import next_rung
from lilyflip.progress.games import rung_results
from lilyflip.progress.next_step import way_on
from lilyflip.progress.record import Record
from lilyflip.progress.results import GameResult
from lilyflip.puzzles.themes import Theme
from match_me import LEARNERS, hop_on, player_named

PLAYERS = 10
GAMES = 20
JUDGING_GAMES = 100


def suggested(name: str, number: int) -> list[Opponent]:
    """To one learner, who has done every lesson and puzzle, never improves, and always takes the suggestion."""
    lessons = {lesson.id: len(lesson.tasks) for lesson in course().values()}
    results: list[GameResult] = []
    play = partial(margin_between, player_named(name), seed=(name, number))
    for game in range(GAMES):
        subject = str(way_on(Record(results, lessons, themes=dict.fromkeys(Theme, 99))).subject)
        if subject == "match":
            rung = next_rung(rung_results(results))
            results.append(GameResult("match", play(partial(hop_on, rung), game), rung))
        else:
            results.append(GameResult(opponent_named(subject), play(as_player(opponent_named(subject)), game)))
    return [each.level for each in results if isinstance(each.level, Opponent)]


if __name__ == "__main__":
    for name in ("greedy", *LEARNERS):
        counts = Counter(each for number in range(PLAYERS) for each in suggested(name, number))
        scores = {each: score_between(player_named(name), as_player(each), JUDGING_GAMES, name) for each in counts}
        too_hard = sum(count for each, count in counts.items() if scores[each] < 0.25)
        print(
            f"{name:9} {too_hard} of {counts.total()} suggestions; the hardest scores {min(scores.values()):.0%}",
            flush=True,
        )
