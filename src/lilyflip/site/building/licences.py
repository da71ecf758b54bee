"""The licences of all that the static site carries."""

import json
from importlib.metadata import distribution
from pathlib import Path

from lilyflip.site.building import node

PYTHON_PACKAGES = (
    "attrs",
    "babel",
    "chardet",
    "dacite",
    "fluent.runtime",
    "fluent.syntax",
    "pytz",
    "typing-extensions",
)
_NODE_PACKAGES = ("fflate",)
# These come compiled, without their licence files: who made each, and its licence's SPDX name.
_BUILT_IN = {
    "Pyodide, by its contributors and Mozilla. Its source is at https://github.com/pyodide/pyodide": "MPL-2.0",
    "CPython, by the Python Software Foundation": "Python-2.0.1",
    "Emscripten, by its authors": "MIT",
    "musl and wasi-libc, by Rich Felker and others": "MIT",
    "The Zig library, by its contributors": "MIT",
    "libc++ and compiler-rt, by the LLVM project, with the LLVM exceptions": "Apache-2.0",
    "Expat, by Thai Open Source Software Center, Clark Cooper and its maintainers": "MIT",
    "libffi, by Anthony Green, Red Hat and others": "MIT",
    "HACL*, by INRIA, CMU and Microsoft": "MIT",
    "mpdecimal, by Stefan Krah": "BSD-2-Clause",
    "Zstandard, by Meta Platforms and affiliates": "BSD-3-Clause",
    "zlib, by Jean-loup Gailly and Mark Adler": "Zlib",
    "bzip2, by Julian Seward": "bzip2-1.0.6",
    "liblzma, by the XZ Utils authors": "0BSD",
    "SQLite, which is in the public domain": "blessing",
    "The Unicode Character Database and CLDR, by Unicode, Inc.": "Unicode-3.0",
    "Project Fluent, by Mozilla": "Apache-2.0",
}


def text() -> str:
    sections = {"Lilyflip": Path("LICENSE").read_text(encoding="utf-8")}
    for name in PYTHON_PACKAGES:
        files = [file for file in distribution(name).files or () if file.name.upper().startswith("LICEN")]
        sections[name] = "\n".join(file.read_text(encoding="utf-8") for file in files) or "See Apache-2.0, below."
    for name in _NODE_PACKAGES:
        sections[name] = next((node.MODULES / name).glob("LICEN*")).read_text(encoding="utf-8")
    sections["Built into Pyodide and the core"] = "\n".join(f"{each}: {name}" for each, name in _BUILT_IN.items())
    for name in sorted(set(_BUILT_IN.values())):
        listed = node.MODULES / "spdx-license-list/licenses" / f"{name}.json"
        sections[name] = json.loads(listed.read_bytes())["licenseText"]
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{words.strip()}" for name, words in sections.items()) + "\n"
