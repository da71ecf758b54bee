"""`lilyflip backup`: all that the server keeps, in one file."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from lilyflip.cli.serving import Address, database_at


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder to put one in.")] = Path(),
    database: Address = None,
) -> None:
    """Save the household, the classes and the rooms in one file. The server may be running."""
    from lilyflip.database.backup import back_up

    if file.is_dir():
        file /= f"lilyflip-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}.db"
    if not file.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {file.parent}")
    with database_at(database) as opened:
        print(f"Saved in {file}: {back_up(opened, file)}")
