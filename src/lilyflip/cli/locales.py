"""What the user's terminal can show, and in which language."""

import locale
import sys

from lilyflip.language.languages import ENGLISH, is_language


def shows_unicode(encoding: str) -> bool:
    """Whether a stream of that encoding can show any letter."""
    # In the C locale Python writes UTF-8, whatever the terminal can show.
    encodings = [encoding, *([] if sys.platform == "win32" else [locale.getencoding()])]
    return all(each.lower().startswith("utf") for each in encodings)


def usual_language(is_unicode: bool) -> str:
    """The system's, if Lilyflip speaks it and the terminal can show it."""
    from babel import default_locale

    systems = (default_locale("LC_MESSAGES") or "").partition("_")[0]
    return systems if is_unicode and is_language(systems) else ENGLISH
