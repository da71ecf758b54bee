"""The `lilyflip` program: lists the commands, and turns every bad input into one line and exit status 2."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

import lilyflip
from lilyflip.cli.board_arguments import join_board_arguments
from lilyflip.cli.slow_kernel import tell_of_slow_kernel
from lilyflip.cli.streams import BAD_INPUT, escape_what_cannot_be_printed, say
from lilyflip.errors import ReversiError
from lilyflip.jobs.shortages import shortages_reported

# Each is a module in `commands/` that holds a function of the same name.
COMMANDS = (
    "serve",
    "class_",
    "backup",
    "restore",
    "play",
    "hint",
    "review",
    "solve",
    "convert",
    "index",
    "match",
    "gtp",
    "nboard",
)

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    words = join_board_arguments(sys.argv[1:] if arguments is None else arguments) or ["serve"]
    escape_what_cannot_be_printed()
    try:
        with shortages_reported():
            tell_of_slow_kernel(words)
            return int(_program(words[0])(words, prog_name="lilyflip", standalone_mode=False) or 0)
    except typer.TyperException as error:
        return _complain(error.format_message())
    except (ReversiError, OSError) as error:
        return _complain(str(error))
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED


def _program(first_word: str) -> typer.Typer:
    """With only the command that is named, if one is, which starts sooner."""
    program = typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    program.callback()(_options)
    for name in [each for each in COMMANDS if each.rstrip("_") == first_word] or COMMANDS:
        program.command(name.rstrip("_"))(getattr(import_module(f"lilyflip.cli.commands.{name}"), name))
    return program


def _show_version(wanted: bool) -> None:
    if wanted:
        from lilyflip import kernel

        typer.echo(f"lilyflip {lilyflip.__version__} ({kernel.NAME} kernel)")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and the kernel.")
    ] = False,
) -> None:
    """Reversi that teaches you. With no command, it opens the game in your browser."""


def _complain(message: str) -> int:
    say(message)
    return BAD_INPUT
