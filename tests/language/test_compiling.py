"""Messages as trees for the pages' scripts. tests/browser/test_words.py fills them in."""

import pytest
from fluent.runtime import FluentResource

from lilyflip.language import catalogue
from lilyflip.language.compiling import compiled

SAMPLE = r"""
-brand = Lilyflip
name = Hop
    .long = { name } the frog
greeting = { name.long }{ "\u00a0" }greets { $guest }
count =
    { $count ->
        [0] none
       *[other] some
        [one] one
    }
function = { ALL($squares) }
term = { -brand }
number = { 1.0 }
picked =
    { PICK($variety, 1) ->
       *[1] one
    }
indirect = See { function }
dangling = { nobody }
"""


@pytest.fixture(autouse=True)
def sample_topic(monkeypatch):
    monkeypatch.setattr(catalogue, "topic", lambda language, name: FluentResource(SAMPLE))


def test_references_are_written_out():
    assert compiled("en", "sample.greeting") == ["Hop", " the frog", "\u00a0", "greets ", {"variable": "guest"}]


def test_variants_keep_their_order_and_their_default():
    variants = [[0, ["none"]], ["other", ["some"]], ["one", ["one"]]]
    assert compiled("en", "sample.count") == [{"select": "count", "variants": variants, "otherwise": 1}]


@pytest.mark.parametrize("entry", ["function", "term", "number", "picked", "indirect"])
def test_what_a_script_cannot_fill_in_is_refused(entry):
    with pytest.raises(ValueError, match=f"en/sample.{entry}: a script cannot fill in"):
        compiled("en", f"sample.{entry}")


@pytest.mark.parametrize("entry", ["nobody", "name.short", "dangling"])
def test_a_missing_message_is_an_error(entry):
    with pytest.raises(LookupError, match=f"en/sample.{entry}: there is no message"):
        compiled("en", f"sample.{entry}")
