"""The scripts, style sheets and art as a browser gets them, from a server or from the static site."""

import base64
import hashlib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from rjsmin import jsmin

from lilyflip.site.pages import PAGES, Page

ROOT = Path(__file__).parent
FOLDER_PREFIX = "static-"

_FIRST_SCRIPTS = ("old-browser", "address", "recovery", "language")
_SHELL_STYLES = (
    "shell/site",
    "shell/scenery",
    "shell/masthead",
    "parts/controls",
    "parts/dialogs",
    "shell/menu",
    "parts/board/board",
    "parts/board/marks",
    "parts/board/drawing",
    "parts/hop/hop",
    "shell/device/starting",
)


@cache
def files() -> Mapping[str, bytes]:
    """Each by its path. A script stays a module of its own. The shell and each page get one sheet, beside art/."""
    scripts = (file for folder in ("shell", "parts", "pages") for file in (ROOT / folder).rglob("*.js"))
    texts = {_path(file): jsmin(_read([file])) for file in scripts if file.parent.name != "first"}
    texts["styles/shell.css"] = _read(ROOT / f"{name}.css" for name in _SHELL_STYLES)
    for page in PAGES.values():
        sheets = [*(ROOT / "parts" / f"{name}.css" for name in page.styles), *sorted(page.folder.glob("*.css"))]
        texts[f"styles/{page.name}.css"] = _read(sheets)
    art = {_path(file): file.read_bytes() for file in (ROOT / "art").rglob("*.svg")}
    return {path: text.encode() for path, text in texts.items()} | art


def scripts_for(page: Page) -> list[str]:
    """All that a page may import, for the shell to fetch at once. The page's own entry comes first."""
    entry = f"pages/{page.name}/main.js"
    folders = (f"pages/{page.name}/", "parts/", "shell/history/", "shell/storage/", "shell/transport/")
    others = sorted(path for path in files() if path.startswith(folders) and path != entry)
    return [entry, *others] if entry in files() else []


def folder_for(contents: Mapping[str, bytes]) -> str:
    """Its name changes with any of its files, so a browser can keep them for good and never mixes two versions."""
    return FOLDER_PREFIX + fingerprint(b"".join(path.encode() + contents[path] for path in sorted(contents)))


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


@cache
def first_script() -> str:
    """What is written into each page, so that it runs even if nothing else arrives."""
    return str(jsmin(_read(ROOT / "shell/first" / f"{name}.js" for name in _FIRST_SCRIPTS)))


@cache
def policy() -> str:
    """The Content Security Policy: nothing from another host, and no script in a page but the first.

    A blob is how the static site's page stops its worker.
    """
    digest = base64.b64encode(hashlib.sha256(first_script().encode()).digest()).decode()
    return f"default-src 'self'; script-src 'self' 'sha256-{digest}'; connect-src 'self' blob:; form-action 'self'"


def _path(file: Path) -> str:
    return file.relative_to(ROOT).as_posix()


def _read(sources: Iterable[Path]) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in sources)
