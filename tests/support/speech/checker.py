"""Holds what Hop says against a scene. As in fact_checker.py, a key that has no checker fails."""

import re

from lilyflip.language import Voice
from support import lesson_checker
from support.fact_checker import KEYS
from support.speech import commentary, puzzles, study
from support.speech.scene import facts_of, letter
from support.translations import topics

_NOT_HOPS = {"class", "creatures", "openings", "report", "terminal", "words", "work", "worksheet"}
TOPICS = sorted({each for each in topics("en") if "/" not in each} - _NOT_HOPS)
"""The files of the catalogue that hold Hop's sentences. A new one is among them unless it is left out here."""
CLAIMS = commentary.CLAIMS | puzzles.CLAIMS | study.CLAIMS
# Names, definitions, questions and offers, which say nothing of a board.
_NO_FACT = re.compile(r"idea\.[\w-]+\.(name|term)|.+\.title|what_if\.offer|progress\..+")


def is_judged_with_the_search(key):
    """Whether fact_checker.py or fault_checker.py has it, which need the search's lines."""
    return key in KEYS or key == "review.noticed"


def is_proved_with_its_lesson(key):
    """The courses' prompts and morals are fixed, and tests/lessons/ plays every task through."""
    topic, entry, *case = key.split(".")
    reasons = lesson_checker.CLAIMS | lesson_checker.PASS_CLAIMS
    return topic == "lessons" and (entry not in ("right", "wrong") or case[0] in reasons)


def has_checker(key):
    return (
        key in CLAIMS
        or is_judged_with_the_search(key)
        or is_proved_with_its_lesson(key)
        or bool(_NO_FACT.fullmatch(key))
    )


class Listener:
    """Overhears every voice, so that the text in a view can be traced to its messages."""

    def __init__(self, monkeypatch):
        self.checked, self._heard, say = set(), {}, Voice.say

        def overheard(voice, *messages):
            self._heard[text := say(voice, *messages)] = voice, messages
            return text

        monkeypatch.setattr(Voice, "say", overheard)

    def messages(self, text):
        return self._heard[text][1]

    def reader(self, text):
        """The colour that a text calls "you", if any."""
        voice = self._heard[text][0]
        return voice.hop.opponent if voice.hop else voice.you

    def check(self, said, scene):
        """Assert that a text, or each of some messages, is true. Those that need the search must be about the mover."""
        for message in self.messages(said) if isinstance(said, str) else said:
            facts = facts_of(message)
            assert has_checker(message.key), message
            if message.key in CLAIMS:
                assert CLAIMS[message.key](scene, facts), (message, scene)
            elif is_judged_with_the_search(message.key):
                # The last step of a line may say how the game ends for whoever began it.
                mover = letter(scene.about.before.position.turn) if hasattr(scene.about, "before") else scene.turn
                assert facts.side == mover, (message, scene)
            self.checked.add(message.key)
