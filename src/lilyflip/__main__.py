"""`python -m lilyflip`, the same program as `lilyflip`."""

from lilyflip.cli.app import main

if __name__ == "__main__":
    raise SystemExit(main())
