"""The link by which set work goes home."""

import ipaddress
import re
import unicodedata
from urllib.parse import urlsplit

from lilyflip.errors import ReversiError, quoted
from lilyflip.language import Message
from lilyflip.language.languages import languages
from lilyflip.progress.set_work import WorkItem
from lilyflip.site.pages import PAGES

_LOCAL_ENDINGS = (".local", ".localhost", ".lan", ".home", ".internal", ".home.arpa")


def link_to(work: WorkItem, site: str) -> str:
    """`site` is as a teacher types it, or copies it from any of its pages."""
    typed = unicodedata.normalize("NFKC", site).strip()
    try:
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"(\w[\w.-]*|\[[\w:.]+\])(:\d+)?", parts.netloc):
        raise ReversiError(Message("errors/classes.no-address", text=quoted(site)))
    folders = [each for each in parts.path.replace(" ", "%20").split("/") if each]
    # The link opens in its reader's language, whatever the teacher's is.
    for endings in (["index.html"], PAGES, languages()):
        if folders and folders[-1] in endings:
            folders.pop()
    return "/".join([f"{parts.scheme}://{parts.netloc}", *folders, f"path#work={work}"])


def works_at_home(link: str) -> bool:
    """As far as its host's name tells."""
    host = urlsplit(link).hostname or ""
    try:
        return ipaddress.ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(_LOCAL_ENDINGS)
