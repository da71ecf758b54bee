"""How often the true game is among the repairs of a score sheet with random slips, and how long they take."""

import argparse
import random
import statistics
import sys
import time
from importlib import import_module
from pathlib import Path

from lilyflip.formats.sheets.repairs import repairs_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheets", type=int, default=200, help="for each row")
    count = parser.parse_args().sheets
    # The slips are the tests' own.
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    sheets = import_module("support.sheets")

    print("| Slips | True game offered | Offered first | Fewer slips explain it | Median repairs | Median | Slowest |")
    for slips in (1, 2, 3, 4):
        offered = first = hidden = 0
        seconds, sizes = [], []
        for seed in range(count):
            rng = random.Random(f"{slips} {seed}")
            # One sheet in four stops early, and one in four numbers its passes.
            game = sheets.random_game(rng, rng.randrange(20, 60) if seed % 4 == 0 else 60)
            sheet = sheets.sheet_of(game, tuple(rng.choices(sheets.SLIPS, k=slips)), rng, passes=seed % 4 == 1)
            began = time.process_time()
            found, is_complete = repairs_of(sheet)
            seconds.append(time.process_time() - began)
            sizes.append(len(found))
            games = [repair.game for repair in found]
            offered += game in games
            first += game in games[:1]
            needed = sum(not change.key.endswith("passed") for change in found[0].changes) if found else 0
            hidden += game not in games and is_complete and needed < slips
        shares = " | ".join(f"{each / count:.1%}" for each in (offered, first, hidden))
        times = f"{1000 * statistics.median(seconds):.1f} ms | {max(seconds):.2f} s"
        print(f"| {slips} | {shares} | {statistics.median(sizes):.0f} | {times} |", flush=True)


if __name__ == "__main__":
    main()
