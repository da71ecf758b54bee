"""Small WTHOR files."""

import struct


def wthor(*games, size=8, count=None):
    header = struct.pack("<4BIHH4B", 20, 24, 1, 1, len(games) if count is None else count, 0, 2024, size, 0, 24, 0)
    codes = (bytes(10 * int(move[1]) + ord(move[0]) - 96 for move in moves) for moves, _ in games)
    records = (struct.pack("<3H2B60s", 1, 1, 2, game[1], 32, code) for game, code in zip(games, codes, strict=True))
    return header + b"".join(records)


def name_file(width, *names):
    return bytes(16) + b"".join(name.encode("latin-1").ljust(width, b"\0") for name in names)
