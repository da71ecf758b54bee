"""Says, as a command starts, that the install lacks its compiled kernel. pip hides a failed compile."""

import sys
import warnings
from collections.abc import Sequence
from itertools import pairwise

from lilyflip.cli.locales import shows_unicode, usual_language
from lilyflip.cli.streams import say
from lilyflip.language import Look, Voice
from lilyflip.language.languages import is_language


def tell_of_slow_kernel(words: Sequence[str]) -> None:
    """Call it before anything imports the kernel, whose own warning is in English and meant for programmers."""
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        from lilyflip.kernel import SHORTFALL
    if SHORTFALL and sys.stderr:
        say(Voice(Look.CLASSIC, language=_language(words)).text(SHORTFALL))


def _language(words: Sequence[str]) -> str:
    parts = [part for word in words for part in word.split("=", 1)]
    chosen = [code for option, code in pairwise(parts) if option == "--language" and is_language(code)]
    return chosen[-1] if chosen else usual_language(shows_unicode(sys.stderr.encoding))
