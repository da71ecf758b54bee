"""Writes the pages, their styles and scripts, the manifest and the service worker."""

import json
import re
import shutil
from collections.abc import Mapping
from pathlib import Path

from lilyflip.language import Message, Voice
from lilyflip.language.languages import languages
from lilyflip.site.building import node
from lilyflip.site.building.downloads import fingerprint, integrity
from lilyflip.site.pages import STANDALONE_PAGES, STATIC, folder_of, render

SERVICE_WORKER = "service-worker.js"

_STATIC_LINK = re.compile(r'(?:(?<==")|(?<=="\.\./))static(?=/)')
_SHEET = re.compile(r'static/(css/[\w-]+\.css)"')
_SKY = "#c9edf7"
_ICON_SIZES = (180, 192, 512)


def write(site: Path, constants: Mapping[str, object]) -> None:
    """`constants` are filled into the scripts."""
    paths = {address: f"{address}/" if address else "" for address in STANDALONE_PAGES}
    pages = {
        folder_of(language) + path: render(address, language, standalone=True)
        for language in languages()
        for address, path in paths.items()
    }
    _write_static(site / "static", constants, {sheet for page in pages.values() for sheet in _SHEET.findall(page)})
    # The folder's name is the version, so a page never gets another version's files.
    contents = [file.read_bytes() for file in _files_in(site / "static")]
    folder = f"static-{fingerprint(b''.join(contents) + ''.join(pages.values()).encode())}"
    (site / "static").rename(site / folder)
    for path, page in pages.items():
        (site / path).mkdir(parents=True, exist_ok=True)
        (site / path / "index.html").write_text(_STATIC_LINK.sub(folder, page), encoding="utf-8")
    (site / "manifest.json").write_text(json.dumps(_manifest(folder)), encoding="utf-8")

    kept = [site / "manifest.json", *_files_in(site / folder)]
    files = {file.relative_to(site).as_posix(): integrity(file.read_bytes()) for file in kept}
    built = {"folder": folder, "languages": languages(), "pages": [*paths.values()], "files": files}
    node.bundle(
        entryPoints=[STATIC / "js/standalone" / SERVICE_WORKER],
        outfile=site / SERVICE_WORKER,
        define=_as_code({**constants, "BUILT_SITE": built}),
    )


def _write_static(out: Path, constants: Mapping[str, object], sheets: set[str]) -> None:
    shutil.copytree(STATIC / "art", out / "art")
    node.run("icons.js", face=STATIC / "art/icon.svg", sizes=_ICON_SIZES, background=_SKY, folder=out / "art")
    modules = sorted({script for page in STANDALONE_PAGES.values() for script in page.scripts(standalone=True)})
    common = {"outbase": STATIC, "outdir": out, "define": _as_code(constants)}
    # The parts that pages share lie beside the worker's script, since one of them starts it.
    shared = "js/standalone/shared-[hash]"
    node.bundle(
        entryPoints=[STATIC / "js" / each for each in modules],
        format="esm",
        splitting=True,
        chunkNames=shared,
        **common,
    )
    alone = ("old-browser.js", "language.js", "standalone/address.js", "standalone/worker.js")
    # The notice for old browsers must keep its old syntax.
    node.bundle(
        entryPoints=[*(STATIC / "js" / each for each in alone), *(STATIC / each for each in sorted(sheets))],
        minifySyntax=False,
        minify=False,
        minifyWhitespace=True,
        minifyIdentifiers=True,
        external=["*.svg"],
        format="esm",
        **common,
    )


def _manifest(folder: str) -> dict[str, object]:
    icons = [
        {"src": f"{folder}/art/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in _ICON_SIZES[1:]
        for purpose in ("any", "maskable")
    ]
    return {
        "name": "Lilyflip",
        "description": Voice().text(Message("pages/shared.description")),
        "start_url": "./",
        "display": "standalone",
        "background_color": _SKY,
        "theme_color": _SKY,
        "icons": icons,
    }


def _files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def _as_code(constants: Mapping[str, object]) -> dict[str, str]:
    return {name: json.dumps(value) for name, value in constants.items()}
