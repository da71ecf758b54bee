"""`lilyflip hint`: a good move, and why."""

import json

import typer

import lilyflip
from lilyflip.cli.arguments import JsonOption, ScoringOption, Source
from lilyflip.rules import Scoring


def hint(source: Source, scoring: ScoringOption = Scoring.TOURNAMENT, as_json: JsonOption = False) -> None:
    """Ask Hop for a good move, and why."""
    from lilyflip.cli.diagram import show_board
    from lilyflip.cli.reading import errors_at, read_positions

    for position, place in read_positions(source):
        with errors_at(place):
            advice = lilyflip.hint(position, tournament=scoring.is_tournament, look="classic")
        if as_json:
            reasons = [
                {"kind": r.kind, "squares": list(map(str, r.squares)), "text": r.text, "value": r.value}
                for r in advice.reasons
            ]
            typer.echo(json.dumps({"move": str(advice.move), "text": advice.text, "reasons": reasons}))
        else:
            show_board(position, advice.move, [square for reason in advice.reasons for square in reason.squares])
            typer.echo(f"{advice.text}\n")
