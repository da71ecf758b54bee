"""Inside Pyodide: finds the modules and files that the service uses, and packs only those, compiled."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

_PARTS = (
    "language",
    "rules",
    "formats",
    "engine",
    "openings",
    "ideas",
    "opponents",
    "coach",
    "lessons",
    "puzzles",
    "history",
    "progress",
    "study",
    "service",
)
_DATA = (".ftl", ".json", ".jsonl", ".toml", ".txt")
# These are imported only when some input calls for them.
_ON_DEMAND = (
    *(f"encodings.{name}" for name in ["ascii", "cp437", "cp932", "cp1252", "latin_1", "utf_8_sig"]),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    "_strptime",
    "traceback",
)


def pack(sources: str, out: str) -> None:
    """Write library.zip, of the standard library, and app.zip, of all that lies in the numbered `sources`."""
    opened: set[str] = set()
    sys.addaudithook(lambda event, arguments: opened.add(str(arguments[0])) if event == "open" else None)
    import_module("lilyflip.site.carrier").warm_up()
    # The detector opens each of its tables and codecs only when some text calls for it.
    opened.update(map(str, Path(import_module("chardet").__path__[0]).rglob("*.bin")))
    for text, encoding in (("Zoé", "cp1252"), ("鶴定石", "cp932")):
        import_module("lilyflip.formats").parse_game(f'[Black "{text}"] f5'.encode(encoding))
    for name in _ON_DEMAND:
        import_module(name)
    package = Path(__file__).parents[2]
    # They are a download of their own.
    opened = {path for path in opened if not path.endswith("weights.bin")}
    for file in (file for part in _PARTS for file in (package / part).rglob("*")):
        if file.suffix == ".py" and file.stem != "__init__":
            import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))
        elif file.suffix in _DATA and "pages" not in file.parts and _is_for_everyone(file):
            opened.add(str(file))

    def inside(path: str) -> str:
        return path.removeprefix(sources).partition("/")[2]

    library: dict[str, bytes] = {}
    data = (Path(path) for path in opened if path.startswith(sources) and not path.endswith((".py", ".pyc")))
    app = {inside(str(file)): file.read_bytes() for file in data if file.is_file()}
    for name, module in list(sys.modules.items()):
        origin = getattr(module.__spec__, "origin", None) or "" if hasattr(module, "__spec__") else ""
        if origin.startswith(sources) and not name.startswith(str(__package__)):
            app[f"{inside(origin)}c"] = _compiled(module, inside(origin))
        elif ".zip/" in origin:
            library[f"{origin.partition('.zip/')[2]}c"] = _compiled(module, origin)
    for name, files in {"library": library, "app": app}.items():
        with ZipFile(Path(out, f"{name}.zip"), "w") as archive:
            for path, content in sorted(files.items()):
                archive.writestr(ZipInfo(path), content)


def _is_for_everyone(file: Path) -> bool:
    """The other languages are downloads of their own."""
    return "locales" not in file.parts or file.parts[file.parts.index("locales") + 1] == "en"


def _compiled(module: Any, path: str) -> bytes:
    """A .pyc file with no docstrings."""
    source = module.__spec__.loader.get_source(module.__spec__.name)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=2))
