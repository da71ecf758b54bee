"""A small base of games, as a player would drop it on the analysis board."""

from support.games import DRAW, WIPEOUT
from support.wthor import name_file, wthor

PGN = b'[Event "<b>Club</b>"]\n[Date "1999.05.01"]\n[Black "Cy"]\n[White "Al"]\n[Result "20-44"]\n1. f5 d6 2. c3\n'
FILES = {
    "WTH_2024.wtb": wthor((DRAW, 32), (WIPEOUT, 64), (["f5", "g7"], 3)),
    "club.pgn": PGN,
    "WTHOR.JOU": name_file(20, "???", "Al", "Zoé Featherstonehaug"),
    "WTHOR.TRN": name_file(26, "???", "Championnat du Monde"),
}


def choose(page, files=FILES):
    chosen = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files.items()]
    page.set_input_files("#played-chooser", chosen)
