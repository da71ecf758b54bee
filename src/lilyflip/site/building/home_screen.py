"""What a phone needs to put the site on its home screen."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from lilyflip.language import Message, Voice
from lilyflip.site.assets import ROOT
from lilyflip.site.building import node

_SKY = "#c9edf7"
_ICON_SIZES = (180, 192, 512)


def icons() -> dict[str, bytes]:
    """By their paths among the assets."""
    with TemporaryDirectory() as folder:
        node.run("icons.js", face=ROOT / "art/icon.svg", sizes=_ICON_SIZES, background=_SKY, folder=folder)
        return {f"art/{file.name}": file.read_bytes() for file in Path(folder).iterdir()}


def manifest(folder: str) -> bytes:
    listed = [
        {"src": f"{folder}/art/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in _ICON_SIZES[1:]
        for purpose in ("any", "maskable")
    ]
    fields = {
        "name": "Lilyflip",
        "description": Voice().text(Message("pages/shared.description")),
        "start_url": "./",
        "display": "standalone",
        "background_color": _SKY,
        "theme_color": _SKY,
        "icons": listed,
    }
    return json.dumps(fields).encode()
