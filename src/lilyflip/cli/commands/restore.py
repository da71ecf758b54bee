"""`lilyflip restore`: puts a backup back."""

from pathlib import Path
from typing import Annotated

import typer

from lilyflip.cli.serving import Address, database_at


def restore(
    file: Annotated[Path, typer.Argument(help="One that `lilyflip backup` made.")],
    replace: Annotated[bool, typer.Option("--replace", help="Erase the players and rooms that are there.")] = False,
    database: Address = None,
) -> None:
    """Bring back the household, the classes and the rooms of a backup. What has been removed since stays removed."""
    from lilyflip.database import backup
    from lilyflip.groups.restoring import keep_removals

    with database_at(database) as opened:
        print(f"Restored {backup.restore(opened, file, replace, keep_removals)}")
