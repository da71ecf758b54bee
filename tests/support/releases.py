"""What each release stored and offered."""

from pathlib import Path

FIRST_RELEASE = Path(__file__).parents[1] / "releases" / "83774a5"
LAST_RELEASE = FIRST_RELEASE.with_name("c9626a6")
