"""`lilyflip hint`: a good move, and why."""

import json

import typer

from lilyflip.cli.arguments import EncodingOption, JsonOption, LanguageOption, ScoringOption, Source
from lilyflip.errors import require_language
from lilyflip.language import Look, Voice
from lilyflip.language.languages import ENGLISH
from lilyflip.rules import Scoring


def hint(
    source: Source,
    scoring: ScoringOption = Scoring.TOURNAMENT,
    as_json: JsonOption = False,
    language: LanguageOption = ENGLISH,
    encoding: EncodingOption = None,
) -> None:
    """Ask Hop for a good move, and why."""
    from lilyflip.cli.diagram import show_board
    from lilyflip.cli.reading import errors_at, read_positions
    from lilyflip.coach.hints.advice import advise
    from lilyflip.service.coach import describe_advice

    voice = Voice(Look.CLASSIC, language=require_language(language))
    for position, place in read_positions(source, voice, encoding):
        with errors_at(place, voice):
            advice = advise(position, scoring)
        view = describe_advice(advice, voice.addressing(position.turn))
        if as_json:
            typer.echo(json.dumps(view, default=vars))
        else:
            show_board(position, advice.move, advice.squares, voice)
            typer.echo(f"{view.text}\n")
