"""Puts the site's folder together."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from lilyflip.site.building import assets, downloads, licences, runtime


def write(out: Path, contents: Mapping[str, bytes]) -> None:
    """Replace the folder, once the new one is whole. `contents` are the worker's large files."""
    with TemporaryDirectory() as temporary:
        site = Path(temporary, "site")
        listed = {role: downloads.write(site, role, content) for role, content in contents.items()}
        assets.write(site, {"BUILT_DOWNLOADS": listed, "BUILT_LOCK_FILE": runtime.empty_lock_file()})
        (site / "licences.txt").write_text(licences.text(), encoding="utf-8")
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out)
