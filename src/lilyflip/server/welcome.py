"""Opens the household's link, or the teacher's, for whoever started the server."""

import sys
import unicodedata
import webbrowser
from contextlib import closing
from typing import NamedTuple

from lilyflip.database.connection import Database, DatabaseAwayError
from lilyflip.errors import ReversiError
from lilyflip.groups.access import Kind
from lilyflip.groups.own import LONGEST_NAME, OwnGroup, open_own, tokens_file


class Welcome(NamedTuple):
    kind: Kind
    name: str | None
    renew: bool
    open_browser: bool

    def group_in(self, address: str | None) -> OwnGroup | None:
        """A server that nobody watches has no household. A class must open, but play at home goes on without."""
        if self.kind == "household" and not (self.open_browser or self.renew or sys.stdout.isatty()):
            return None
        name = " ".join(unicodedata.normalize("NFC", self.name or "").split())
        if len(name) > LONGEST_NAME:
            raise ReversiError(f"a class's name has at most {LONGEST_NAME} characters")
        with closing(Database(address)) as database:
            try:
                with database.connected() as connection:
                    group = open_own(connection, self.kind, name, self.renew)
            except (DatabaseAwayError, ReversiError) as error:
                cause = f"{database.name} cannot be used: {error}" if isinstance(error, DatabaseAwayError) else error
                if self.kind == "class" or self.renew:
                    raise ReversiError(str(cause)) from None
                print(f"Games stay in the browser for now, because {cause}", file=sys.stderr)
                return None
        if name and name.casefold() != group.name.casefold():
            print(f'"{name}" is now called "{group.name}". For a new class, give another name.', flush=True)
        return group

    def show(self, url: str, group: OwnGroup | None) -> None:
        """Only a terminal is shown the token, since anything else may be a log."""
        has_opened = self.open_browser and webbrowser.open(url + (group.page if group else ""))
        if group and not has_opened:
            page = f"The teacher's page for {group.name}" if group.kind == "class" else "Your own link, with your games"
            hidden = f"run this in a terminal to see it. Its id and token are in {tokens_file()}"
            print(f"{page}: {url + group.page if sys.stdout.isatty() else hidden}", flush=True)
