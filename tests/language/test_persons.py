"""In every language, a sentence means the same side by each of its pronouns, however the players are seated."""

import re
from collections import Counter

import pytest

from lilyflip import Color
from lilyflip.language import Look, Message, Voice
from lilyflip.language.languages import languages
from support.translations import Needs, argument_forms, patterns

BLACK, WHITE = Color
# In "tu te glisses" the two pronouns are one mention.
YOU = {
    "en": r"\b(?:[Yy]ou|[Yy]ours?)\b",
    "fr": r"\b(?:[Tt]u|[Tt]e(?! gliss)|t'|[Tt]oi|[Tt]on|[Tt]a|[Tt]es)(?:\b|(?<='))",
    "ja": "きみ",
}
ME = {
    "en": r"\b(?:I|[Mm]e|[Mm]y|mine)\b",
    "fr": r"\b(?:[Jj]e|[Jj]'|me(?! gliss)|m'|moi|[Mm]on|[Mm]a|[Mm]es)(?:\b|(?<='))",
    "ja": "ぼく",
}
# What is said of moves that need not be the reader's.
TOPICS = ("hint", "fault", "review", "what_if", "illegal")
# Said to the reader whichever side they have, or only of their own result.
NOT_OF_A_SIDE = ("what_if.invitation", "what_if.offer", "review.result.won", "review.result.lost")
VOICES = ("look", "person", "opponent", "side", "variety")


def sentences(language, topic):
    """Each form of each message, about Black."""
    for name in patterns("en", topic):
        key = re.sub(r"\.(you|hop)$", "", f"{topic}.{name}")
        if key.startswith(NOT_OF_A_SIDE) or (topic == "what_if" and name.endswith(".player")):
            continue
        for form in argument_forms(Needs("en", topic, name), Needs(language, topic, name)):
            if form.get("look", "pond") == "pond":
                facts = {fact: each for fact, each in form.items() if fact not in VOICES}
                yield Message(key, side=BLACK, variety=form.get("variety"), **facts)


def mentions(message, language, **seating):
    voice = Voice(Look.POND, language=language, **seating)
    text = voice.text(message)
    counts = {color: text.count(voice.side_name(color)) for color in Color}
    return Counter({**counts, "you": len(re.findall(YOU[language], text)), "me": len(re.findall(ME[language], text))})


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("language", languages())
def test_you_is_always_the_readers_side_and_i_is_hops(language, topic):
    faults = set()
    for message in sentences(language, topic):
        named = mentions(message, language)
        for color in Color:
            theirs, other = named[color], named[color.opponent]
            guest = Counter({"you": theirs, color.opponent: other, "me": named["me"]})
            against_hop = Counter({"you": theirs, "me": named["me"] + other})
            found = mentions(message, language, you=color), mentions(message, language, hop=color.opponent)
            if named["you"] or found != (guest, against_hop):
                faults.add(Voice(language=language).text(message))
    assert sorted(faults) == []


@pytest.mark.parametrize("topic", TOPICS)
def test_an_english_verb_agrees_with_a_side_that_is_named(topic):
    follows = r"(?:^|[,:] |\b(?:and|so|then|when|until|because|that|which|play|move|think|answer|there|\w\d⟧) )"
    verbs = {
        verb
        for message in sentences("en", topic)
        for verb in re.findall(follows + r"Green (?:still )?([a-z']+)", Voice().text(message))
    }
    unchanging = {"can", "can't", "could", "will", "would", "must", "had", "needed", "found", "ran", "lost", "none"}
    assert {verb for verb in verbs if not verb.endswith(("s", "ed"))} <= unchanging
