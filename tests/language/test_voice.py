"""Messages become text in one place."""

import pytest

from lilyflip import Color, Square
from lilyflip.language import Look, Message, Voice, catalogue

SAMPLE = """
lead = Try { $move }:
keep = { you } can keep { your } { own-counted } from { them }.
square = { $move } is free.
lists = { ALL($squares) }; { ANY($squares, start: 2) }; { NTH($squares, 1) }
because = No: { $cause }
turn =
    .you = Your turn.
    .hop = My turn.
    .player = { side }'s turn.
ways =
    { PICK($variety, 2) ->
        [1] One.
       *[2] Two.
    }
"""


@pytest.fixture(autouse=True)
def sample_topic(monkeypatch):
    shipped = catalogue._text
    monkeypatch.setattr(
        catalogue, "_text", lambda language, name: SAMPLE if name == "sample" else shipped(language, name)
    )


@pytest.mark.parametrize(
    ("voice", "count", "text"),
    [
        (Voice(), 1, "Green can keep Green's pad from Pink."),
        (Voice(you=Color.BLACK), 1, "You can keep your pad from Pink."),
        (Voice(you=Color.WHITE), 1, "Green can keep Green's pad from you."),
        (Voice(hop=Color.WHITE), 2, "You can keep your pads from me."),
        (Voice(Look.CLASSIC, Color.BLACK), 2, "I can keep my black discs from you."),
    ],
)
def test_the_voice_supplies_the_person_and_the_look(voice, count, text):
    assert voice.say(Message("sample.keep", side=Color.BLACK, count=count)) == text


def test_an_entry_may_have_a_sentence_for_each_person():
    said = [Voice(hop=hop).say(Message("sample.turn", side=Color.WHITE)) for hop in (*Color, None)]
    assert said == ["Your turn.", "My turn.", "Pink's turn."]


def test_sentences_begin_with_a_capital_but_for_a_square_or_after_a_colon():
    keep = Message("sample.keep", side=Color.BLACK, count=1)
    said = Voice(you=Color.BLACK).say(
        Message("sample.lead", move=Square.D3), keep, Message("sample.square", move=Square.A1), keep
    )
    assert said == "Try d3: you can keep your pad from Pink. a1 is free. You can keep your pad from Pink."


def test_lists_and_messages_can_be_arguments():
    cause = Message("sample.lists", squares=(Square.A1, Square.B2, Square.C3))
    assert Voice().text(Message("sample.because", cause=cause)) == "No: a1, b2 and c3; b2 or c3; a1"


def test_a_wording_is_picked_by_the_variety_alone():
    picks = [[Voice().say(Message("sample.ways", variety=each)) for each in range(9)] for _ in range(2)]
    assert picks[0] == picks[1]
    assert set(picks[0]) == {"One.", "Two."}


def test_a_users_text_stays_text():
    assert Voice().text(Message("sample.because", cause="{ $move } <b>")) == "No: { $move } <b>"


@pytest.mark.parametrize("key", ["sample.square", "sample.square.nope", "sample.nope"])
def test_a_missing_argument_or_entry_is_an_error(key):
    with pytest.raises(LookupError):
        Voice().say(Message(key))
