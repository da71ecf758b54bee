"""Puts the site's folder together."""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from lilyflip.language import Voice
from lilyflip.language.languages import languages
from lilyflip.site import assets, words
from lilyflip.site.building import downloads, home_screen, licences, node, runtime
from lilyflip.site.pages import STANDALONE_PAGES
from lilyflip.site.rendering import folder_of, render

SERVICE_WORKER = "service-worker.js"


def write(out: Path, contents: Mapping[str, bytes]) -> None:
    """Replace the folder, once the new one is whole. `contents` are the worker's large files."""
    with TemporaryDirectory() as temporary:
        site = Path(temporary, "site")
        for path, content in _files(site, contents).items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_bytes(content)
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out)


def _files(site: Path, contents: Mapping[str, bytes]) -> dict[str, bytes]:
    """All but the downloads, which this writes. The pages and assets are downloads too, for the service worker."""
    listed = {role: downloads.write(site, role, content) for role, content in contents.items()}
    python = assets.fingerprint(json.dumps(listed, sort_keys=True).encode())
    constants = {"BUILT_DOWNLOADS": listed, "BUILT_PYTHON": python, "BUILT_LOCK_FILE": runtime.empty_lock_file()}
    static = {**assets.files(), **home_screen.icons(), "workers/worker.js": node.bundled("worker.js", constants)}
    folder = assets.folder_for(static)
    files = {f"{folder}/{path}": content for path, content in static.items()}
    files["manifest.json"] = home_screen.manifest(folder)
    listed["assets"] = downloads.write(site, "assets", downloads.zipped(files))
    for language in languages():
        pages = {address: render(address, language, folder, standalone=True).encode() for address in STANDALONE_PAGES}
        files |= {str(Path(folder_of(language), address, "index.html")): page for address, page in pages.items()}
        packed = downloads.zipped({f"{address}.html": page for address, page in pages.items()})
        listed[f"pages-{language}"] = downloads.write(site, f"pages-{language}", packed)
    edition = {"folder": folder, "python": python, "languages": languages(), "downloads": listed}
    return files | {
        "edition.json": json.dumps(edition).encode(),
        "licences.txt": licences.text().encode(),
        SERVICE_WORKER: _service_worker(),
    }


def _service_worker() -> bytes:
    dropped = {each: words.html(Voice(language=each), "pages/shared.network.dropped") for each in languages()}
    return node.bundled(SERVICE_WORKER, {"BUILT_SITE": {"pages": list(STANDALONE_PAGES), "dropped": dropped}})
