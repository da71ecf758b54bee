"""`python -m lilyflip.site.building FOLDER`, which `make site` runs."""

import sys
from pathlib import Path

from lilyflip.site.building import folder, runtime


def main(out: Path) -> None:
    if out.exists() and any(out.iterdir()) and not (out / folder.SERVICE_WORKER).exists():
        sys.exit(f"{out} holds something else, and would be replaced: name another folder")
    folder.write(out, runtime.contents())
    size = sum(file.stat().st_size for file in out.rglob("*") if file.is_file())
    print(f"{out} is ready to publish ({size / 1e6:.1f} MB). To try it: python3 -m http.server -d {out}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
