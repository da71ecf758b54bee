"""Writes the large files as static/js/standalone/downloads.js reads them: gzipped, in parts, and named by content."""

import base64
import hashlib
from pathlib import Path

import deflate

_PART_BYTES = 256 * 1024
_HARDEST = 12


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def integrity(content: bytes) -> str:
    """What `fetch` checks a file against."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def write(site: Path, role: str, content: bytes) -> dict[str, object]:
    """Plain hosts compress little, and some would unpack a file that ended in .gz."""
    packed = bytes(deflate.gzip_compress(content, _HARDEST))
    name, parts = f"{role}-{fingerprint(packed)}", []
    (site / "downloads").mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(range(0, len(packed), _PART_BYTES)):
        path, part = f"downloads/{name}-{number}.bin", packed[start : start + _PART_BYTES]
        (site / path).write_bytes(part)
        parts.append({"path": path, "integrity": integrity(part), "size": len(part)})
    return {"name": name, "parts": parts}
