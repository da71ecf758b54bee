"""Runs the steps of the build that need Node."""

import json
import subprocess
from pathlib import Path

MODULES = Path("node_modules").absolute()


def run(script: str, **settings: object) -> None:
    """A script of this folder, which gets the settings as JSON."""
    subprocess.run(["node", Path(__file__).with_name(script), json.dumps(settings, default=str)], check=True)


def bundle(**options: object) -> None:
    """Join and shrink scripts or styles. The options are esbuild's."""
    run("bundle.js", **options)
