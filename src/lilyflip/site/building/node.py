"""Runs the steps of the build that need Node."""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from lilyflip.site.assets import ROOT

MODULES = Path("node_modules").absolute()


def run(script: str, **settings: object) -> None:
    """A script of this folder, which gets the settings as JSON."""
    subprocess.run(["node", Path(__file__).with_name(script), json.dumps(settings, default=str)], check=True)


def bundled(script: str, constants: Mapping[str, object], **options: object) -> bytes:
    """A script of workers/ with all that it imports, from npm too. The other options are esbuild's."""
    with TemporaryDirectory() as temporary:
        out, define = Path(temporary, script), {name: json.dumps(value) for name, value in constants.items()}
        run("bundle.js", **{"entryPoints": [ROOT / "workers" / script], "outfile": out, "define": define, **options})
        return out.read_bytes()
