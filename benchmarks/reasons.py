"""Deal hints and turning points for a reader to label, and count the labels.

    python benchmarks/reasons.py deal GAMES_FILE... --seed 7 --out round.jsonl > sheet.txt
    python benchmarks/reasons.py count round.jsonl

Half come from generated beginners' games, where Hop speaks to someone who knows only the tips. Half come from the
tournament games in the files. docs/develop/checks.md says how a reader labels them.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

import lilyflip as lf
from coaching import KNOWLEDGE, beginners_games
from lilyflip.coach.hints.advice import advise
from lilyflip.coach.review.judging import judge_move
from lilyflip.coach.review.summary import summarise
from lilyflip.ideas.parts.drawing import Drawing
from lilyflip.language import Look, Voice

_LINE = 12
LABELS = ("real", "beside", "none", "misleading")

Row = dict[str, Any]


def written(position: lf.Position, line: Sequence[lf.Square]) -> str:
    words = []
    for move in line:
        position = position.play(move, auto_pass=False)
        words.append(str(move))
        if position.must_pass:
            position = position.passed()
            words.append("pass")
    return " ".join(words)


def board(position: lf.Position, nodes: int) -> str:
    squares, legal = str(position)[:64], position.legal_moves()
    marks = [
        "*" if square in legal else mark.replace("-", ".") for square, mark in zip(lf.Square, squares, strict=True)
    ]
    rows = [f"{row + 1} {' '.join(marks[8 * row : 8 * row + 8])}" for row in range(8)]
    values = [
        f"{value.move} {value.score:+5.1f}{'' if value.exact else '?'}"
        f" flips {' '.join(map(str, position.flips(value.move)))};"
        f" replies {' '.join(map(str, position.play(value.move, False).legal_moves()))};"
        f" line {written(position, value.line[:_LINE])}"
        for value in lf.analyse(position, nodes=nodes)
    ]
    mover = "Black (X)" if position.turn is lf.Color.BLACK else "White (O)"
    return "\n".join([f"{mover} to move, {position.empties} empty", "  a b c d e f g h", *rows, *values])


def drawn(drawing: Drawing) -> str:
    return "; ".join(f"{shape.figure} {' '.join(map(str, shape.squares))}" for shape in drawing) or "nothing"


def hint_in(game: lf.Game, source: str, chance: Random) -> Row | None:
    ply = chance.choice([ply for ply in range(1, len(game.moves)) if len(game.positions[ply].legal_moves()) > 1])
    position = game.positions[ply]
    advice = advise(position, knowledge=KNOWLEDGE[source])
    text = Voice(Look.CLASSIC, you=position.turn).say(*advice.sentences)
    said = {"move": str(advice.move), "kind": advice.reasons[0][0].kind, "text": text}
    return {"ply": ply, **said, "sheet": f"HOP: {text}\nDrawn: {drawn(advice.drawing)}"}


def turning_point_in(game: lf.Game, source: str, chance: Random) -> Row | None:
    """One of `lf.review`'s for one player, without the time that the other's moves would take."""
    player, knowledge = chance.choice(list(lf.Color)), KNOWLEDGE[source]
    own = (each for each in zip(game.positions, game.moves, strict=False) if each[0].turn is player)
    points = summarise([judge_move(*each, knowledge=knowledge) for each in own], player, None, knowledge).turning_points
    if not points:
        return None
    point, voice = chance.choice(points), Voice(Look.CLASSIC, you=player)
    fault, better = voice.say(*point.sentences), voice.say(*point.better_sentences)
    sheet = f"Played: {point.move}\nHOP: {fault}\nDrawn: {drawn(point.showing.drawing)}"
    sheet += f"\nHOP: {better}\nDrawn: {drawn(point.showing.better_drawing)}"
    said = {"move": str(point.move), "kind": point.kind, "text": f"{fault} {better}"}
    return {"ply": game.positions.index(point.position), **said, "sheet": sheet}


def _games(source: str, files: Sequence[Path], chance: Random) -> Iterator[tuple[lf.Game, Row]]:
    """A tournament game is named by its file and its place there, because it is not ours to copy."""
    kept = [(game, file, place) for file in files for place, game in enumerate(lf.read_games(file)) if game.is_over]
    while True:
        if source == "beginners":
            yield (game := beginners_games(1, chance)[0]), {"moves": "".join(map(str, game.moves))}
        else:
            game, file, place = chance.choice(kept)
            yield game, {"file": file.name, "game": place}


def deal(options: argparse.Namespace) -> None:
    chance, rows = Random(options.seed), []
    for source in KNOWLEDGE:
        games = _games(source, options.files, chance)
        for what, find, count in (
            ("hint", hint_in, options.hints),
            ("point", turning_point_in, options.turning_points),
        ):
            found = ((game, where, said) for game, where in games if (said := find(game, source, chance)))
            for number, (game, where, said) in enumerate(islice(found, count // 2), 1):
                name = f"{what}-{source[0].upper()}{number}"
                print(f"## {name}\n{board(game.positions[said['ply']], options.nodes)}\n{said.pop('sheet')}\n")
                rows.append({"id": name, "what": what, "source": source, **where, **said})
    options.out.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")


def count(options: argparse.Namespace) -> None:
    rows = [json.loads(line) for line in options.file.read_text(encoding="utf-8").splitlines()]
    for reader in range(min(len(row["model_labels"]) for row in rows)):
        print(f"Reader {reader + 1}")
        for group in dict.fromkeys((row["what"], row["source"]) for row in rows):
            labels = [row["model_labels"][reader] for row in rows if (row["what"], row["source"]) == group]
            counts, followed = Counter(each["label"] for each in labels), sum(map(_is_real_and_plain, labels))
            told = ", ".join(f"{label} {counts[label]}" for label in LABELS)
            print(f"  {len(labels)} {group[0]}s of {group[1]}: {told}; real and a child could follow {followed}")
    if pairs := [row["model_labels"][:2] for row in rows if row["model_labels"][1:]]:
        for name, test in (("real", lambda each: each["label"] == "real"), ("real and plain", _is_real_and_plain)):
            first, second = ([test(each) for each in side] for side in zip(*pairs, strict=True))
            agreed = sum(one == other for one, other in zip(first, second, strict=True)) / len(pairs)
            by_chance = sum(first.count(each) * second.count(each) for each in (True, False)) / len(pairs) ** 2
            kappa = (agreed - by_chance) / (1 - by_chance)
            print(f"Two readers agree on what is {name} in {agreed:.0%}: kappa {kappa:.2f}")


def _is_real_and_plain(label: Row) -> bool:
    return bool(label["label"] == "real" and label["child"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    dealing, counting = commands.add_parser("deal"), commands.add_parser("count")
    dealing.set_defaults(run=deal)
    dealing.add_argument("files", nargs="+", type=Path, help="tournament games, in any format")
    dealing.add_argument("--out", type=Path, required=True, help="where to write what was said, for the labels")
    dealing.add_argument("--hints", type=int, default=100)
    dealing.add_argument("--turning-points", type=int, default=40)
    dealing.add_argument("--nodes", type=int, default=6_000_000, help="the budget of the search shown to the reader")
    dealing.add_argument("--seed", type=int, default=1)
    counting.set_defaults(run=count)
    counting.add_argument("file", type=Path)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
