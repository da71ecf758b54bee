"""Swaps the catalogue for one with no Latin letters, so that any English left over did not come from it."""

import string
from contextlib import contextmanager
from functools import cache
from unittest import mock

from fluent.syntax.visitor import Visitor

from lilyflip.language import catalogue
from lilyflip.service import lessons

# Cyrillic has capitals too, and is about as wide on a page.
_SMALL = "абцдефгһийклмнопщрстувшхыз"
_LETTERS = str.maketrans(string.ascii_letters, _SMALL + _SMALL.upper())


def pseudo(text):
    """What the pseudo-language makes of some English."""
    return text.translate(_LETTERS)


class _Translator(Visitor):
    def visit_TextElement(self, element):  # noqa: N802 - the name that Fluent calls
        element.value = pseudo(element.value)


@contextmanager
def pseudo_language():
    """Within this, every thread of this process speaks the pseudo-language. Arguments and punctuation stay."""
    read = catalogue._parsed.__wrapped__

    @cache
    def translated(text):
        resource = read(text)
        _Translator().visit(resource)
        return resource

    with (
        mock.patch.object(catalogue, "_parsed", translated),
        mock.patch.object(lessons, "_course", cache(lessons._course.__wrapped__)),
        mock.patch.object(catalogue, "_bundle", cache(catalogue._bundle.__wrapped__)),
        mock.patch.object(catalogue, "_bundle_with", cache(catalogue._bundle_with.__wrapped__)),
    ):
        yield
