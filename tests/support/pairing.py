"""A class whose teacher pairs it, as a program does."""

from support.groups import Group
from support.rooms import Table


class PairedClass(Group):
    def __init__(self, client, *names):
        super().__init__(client)
        self.names = {self.add(name): name for name in names}
        self.ids = list(self.names)

    def look(self, **request):
        return self.ask("POST", "/boards", **request).raise_for_status().json()["view"]

    def pair(self, **request):
        request = {"players": self.ids, "after": self.look()["shown"], **request}
        return self.ask("POST", "/rounds", **request).raise_for_status().json()["view"]

    def enter(self, number, **result):
        return self.ask("PUT", f"/rounds/{self.look()['shown']}/results/{number}", **result)

    def summons(self, pupil):
        return self.ask("POST", f"/players/{pupil}/history", "member").raise_for_status().json()["summons"]

    def table(self, board):
        """Its room, with the seats that the pupils' devices are given."""
        table = Table.__new__(Table)
        table.client, table.path = self.client, f"api/v1/rooms/{board['room']}"
        table.tokens = {side: self.summons(board[side])["token"] for side in ("black", "white")}
        return table
