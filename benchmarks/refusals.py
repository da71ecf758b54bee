"""What a malformed request costs the server, beside the largest good request to the same route."""

import argparse
import base64
import http.client
import json
import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from hosts import served
from serving import sample_game

REPEATS = 3


def good_requests() -> Iterator[tuple[str, int, str, object]]:
    """A route, its limit in bytes, one of its lists, and its largest good request."""
    moves = sample_game(1)
    line = f"{''.join(moves)}\n".encode()
    content = base64.b64encode(line * (4 * 2**20 // len(line))).decode()
    yield "import", 6 * 2**20, "files", {"content": content}
    result = {"level": "match", "margin": 2, "rung": 1.5, "helps": 1, "reviewed": True, "stopped": False}
    ideas = [{"idea": "mobility", "found": 1, "missed": 1}] * 500
    yield "progress", 256 * 1024, "results", {"results": [result] * 2000, "ideas": ideas}
    yield "progress/margins", 256 * 1024, "games", {"games": [{"moves": moves}] * 50}
    misses = [{"id": f"{n:08x}", "missed": "2027-01-01", "passed": ["2027-01-02"] * 8} for n in range(500)]
    earlier = [f"{n:08x}" for n in range(5000)]
    yield "puzzles/next", 160 * 1024, "misses", {"misses": misses, "earlier": earlier, "today": "2027-01-04"}
    yield "openings/due", 128 * 1024, "misses", {"misses": misses, "today": "2027-01-04"}
    yield "game", 16 * 1024, "moves", {"moves": moves}


def bad_bodies(field: str, size: int) -> dict[str, str]:
    def listed(item: str, most: int = size) -> str:
        return f'{{"{field}":[{",".join([item] * min(most, (size - 20) // (len(item) + 1)))}]}}'

    def keys(most: int) -> str:
        return json.dumps({f"{n:x}": 0 for n in range(min(most, size // 12))}, separators=(",", ":"))

    return {
        "wrong items": listed("[]"),
        "some wrong items": listed("{}", 9000),
        "unknown keys": keys(size),
        "some unknown keys": keys(19_000),
        "deep nesting": "[" * (size // 2) + "]" * (size // 2),
        "huge numbers": listed("9" * 4000),
        "escapes": json.dumps({"x": '"' * (size // 2 - 20)}),
        "a long key": json.dumps({"x" * (size - 20): 0}),
    }


def ask(port: int, route: str, body: bytes | None = None) -> tuple[int, float]:
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        began = time.perf_counter()
        connection.request("POST" if body else "GET", f"/api/v1/{route}", body, {"Content-Type": "application/json"})
        answer = connection.getresponse()
        answer.read()
        return answer.status, time.perf_counter() - began


def cost(port: int, process: int, route: str, body: str) -> str:
    """Linux alone can forget a process's peak of memory, and give the new one."""

    def peak() -> int:
        return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0])

    Path(f"/proc/{process}/clear_refs").write_text("5")
    before, sent = peak(), body.encode()
    status, seconds = min(ask(port, route, sent) for _ in range(REPEATS))
    with ThreadPoolExecutor(1) as pool:
        asked, wait = pool.submit(ask, port, route, sent), 0.0
        while not asked.done():
            wait = max(wait, ask(port, "health")[1])
    grown = (peak() - before) / 1024
    return f"{status} in {seconds * 1000:7.1f} ms, {grown:4.0f} MB more, others wait {wait * 1000:5.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--python", default=sys.executable, help="The Python whose Lilyflip serves.")
    parser.add_argument("--most", type=int, default=2**30, help="The largest bad body to send, in bytes.")
    options = parser.parse_args()
    with served(python=options.python) as (port, server):
        for route, size, field, request in good_requests():
            bodies = {"good": json.dumps(request, separators=(",", ":"))}
            for name, body in (bodies | bad_bodies(field, min(size, options.most))).items():
                print(f"{route:17}{name:18}{cost(port, server.pid, route, body)}", flush=True)


if __name__ == "__main__":
    main()
