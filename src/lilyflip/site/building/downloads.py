"""Writes the large files as workers/downloads.js reads them: gzipped, in parts, and named by their content."""

import io
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import deflate

from lilyflip.site.assets import fingerprint

_PART_BYTES = 256 * 1024
_HARDEST = 12


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Many files as one download. The same files always give the same bytes."""
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()


def write(site: Path, role: str, content: bytes) -> dict[str, object]:
    """Plain hosts compress little, and some would unpack a file that ended in .gz."""
    packed = bytes(deflate.gzip_compress(content, _HARDEST))
    name, parts = f"{role}-{fingerprint(packed)}", []
    (site / "downloads").mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(range(0, len(packed), _PART_BYTES)):
        path, part = f"downloads/{name}-{number}.bin", packed[start : start + _PART_BYTES]
        (site / path).write_bytes(part)
        parts.append({"path": path, "size": len(part)})
    return {"name": name, "parts": parts}
