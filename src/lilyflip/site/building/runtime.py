"""The parts that run in the worker: Pyodide, Lilyflip's Python, and the core."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.localedata import resolve_locale_filename

import lilyflip
from lilyflip.engine.weights import SHIPPED
from lilyflip.language.languages import ENGLISH, languages
from lilyflip.site.building import node
from lilyflip.site.building.downloads import zipped

_PYODIDE = node.MODULES / "pyodide"

_TARGET = ("-target", "wasm32-wasi", "-O3")
_FLAGS = ("-std=c++20", "-msimd128", "-fno-exceptions", "-fno-rtti", "-fno-vectorize", "-Wall", "-Wextra", "-Werror")


def contents() -> dict[str, bytes]:
    """Each large file, by the name that the worker knows it by."""
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        library, app = _pack_python(scratch)
        return {
            "pyodide": _pyodide_script(),
            "python": (_PYODIDE / "pyodide.asm.wasm").read_bytes(),
            "library": library,
            "app": app,
            "core": _compile_core(scratch),
            "weights": SHIPPED.read_bytes(),
            **{f"words-{language}": _pack_words(language) for language in languages() if language != ENGLISH},
        }


def _pack_words(language: str) -> bytes:
    """A zip file of a language's catalogue, less its pages, and of Babel's plurals and numbers for it."""
    sources = Path(lilyflip.__file__).parents[1]
    catalogue = sorted((sources / "lilyflip/language/locales" / language).rglob("*.ftl"))
    files = {file.relative_to(sources).as_posix(): file for file in catalogue if file.parent.name != "pages"}
    files[f"babel/locale-data/{language}.dat"] = Path(resolve_locale_filename(language))
    return zipped({name: file.read_bytes() for name, file in files.items()})


def _compile_core(scratch: Path) -> bytes:
    """Linked as C, because for C++ Zig would first build the whole runtime library."""
    zig, compiled, linked = (sys.executable, "-m", "ziglang"), scratch / "core.o", scratch / "core.wasm"
    subprocess.run([*zig, "c++", *_TARGET, *_FLAGS, "-c", "native/wasm.cpp", "-o", compiled], check=True)
    subprocess.run([*zig, "cc", *_TARGET, "-s", "-mexec-model=reactor", compiled, "-o", linked], check=True)
    return linked.read_bytes()


def _pack_python(scratch: Path) -> tuple[bytes, bytes]:
    """Two zip files: the standard library, and Lilyflip with its dependencies."""
    node.run("pack.js", sources=[Path(lilyflip.__file__).parents[1], sysconfig.get_path("purelib")], out=scratch)
    return (scratch / "library.zip").read_bytes(), (scratch / "app.zip").read_bytes()


def _pyodide_script() -> bytes:
    """A function's body, which leaves Pyodide in the variable `built`."""
    return node.bundled(
        "pyodide.js",
        {},
        format="iife",
        globalName="built",
        external=["node:*", "ws"],
        define={"import.meta.url": "location.href"},
        keepNames=True,
        logLevel="error",
    )


def empty_lock_file() -> dict[str, object]:
    """Pyodide wants a list of the packages that it could install."""
    return {"info": json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
