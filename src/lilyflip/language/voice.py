"""Turns messages into text, for one reader."""

import re
from dataclasses import dataclass, replace
from enum import Enum, StrEnum

from lilyflip.language.languages import ENGLISH
from lilyflip.language.message import Message

# A square's name keeps its small letter at the start of a sentence.
_FIRST_LETTER = re.compile(r"^\w(?!\d)")
_NO_NAME = "none"
_OTHER_SIDE = {"black": "white", "white": "black"}


class Look(StrEnum):
    """How the board is drawn, which decides what the discs and the sides are called."""

    POND = "pond"
    CLASSIC = "classic"


@dataclass(frozen=True, slots=True)
class Voice:
    """How Hop speaks to one reader. It alone decides who is "I" and who is "you", so no sentence can get that wrong."""

    look: Look = Look.POND
    hop: str | None = None
    """The colour that he plays. His opponent is then "you"."""
    language: str = ENGLISH
    you: str | None = None
    """The reader's colour in a game without Hop. With none, both sides are named."""
    rival: tuple[str, str] | None = None
    """The colour that a creature plays against the reader, and the creature."""

    def addressing(self, side: str) -> "Voice":
        """The voice for advising whoever plays a side. They are "you", even when they try one of Hop's moves."""
        return replace(self, hop=None if side == self.hop else self.hop, you=side)

    def coaching_against(self, creature: str | None) -> "Voice":
        """The voice for a game in which a creature, if there is one, plays Hop's colour."""
        if not (self.hop and creature):
            return self
        return replace(self, hop=None, you=_OTHER_SIDE[self.hop], rival=(self.hop, creature))

    def to_the_table(self) -> "Voice":
        """The voice for calling the moves of a game, which names both of two people."""
        return self if self.rival else replace(self, you=None)

    def say(self, *sentences: Message) -> str:
        """The sentences as running text. Each begins with a capital, unless the one before ends in a colon."""
        text = ""
        for sentence in map(self.text, sentences):
            if not text.endswith(":"):
                sentence = _FIRST_LETTER.sub(lambda letter: letter[0].upper(), sentence)
            text += self.text(Message("words.between-sentences")) + sentence if text else sentence
        return text

    def text(self, message: Message) -> str:
        """One message, just as the catalogue has it."""
        # Fluent takes a tenth of a second to load, which a program that shows no words should not pay.
        from lilyflip.language import catalogue

        key, arguments = message.key, {name: self._plain(each) for name, each in message.arguments.items()}
        for name, each in arguments.items():
            if isinstance(each, list):
                arguments[name] = catalogue.Items([str(item) for item in each], self.language)
        arguments["look"] = str(self.look)
        arguments["black_name"] = arguments["white_name"] = _NO_NAME
        if self.rival:
            side, creature = self.rival
            arguments[f"{side}_name"] = catalogue.fill(self.language, f"words.level-name.{creature}", {})
        if "side" in arguments:
            person, arguments["opponent"] = self._persons(arguments["side"])
            arguments["person"] = person
            cases = [f"{key}.{person}-with-rival", f"{key}.{person}"][not self.rival :]
            key = next((each for each in cases if catalogue.has(self.language, each)), key)
        arguments["variety"] = f"{key} {arguments.get('variety', '')}"
        return catalogue.fill(self.language, key, arguments)

    def side_name(self, side: str) -> str:
        """What a side is called, such as "Green" or "Black"."""
        return self.text(Message(f"words.{side}"))

    def _persons(self, side: object) -> tuple[str, str]:
        """Who plays a side, and who plays against it: Hop, the reader, or a player who must be named."""
        if self.hop is not None:
            return ("hop", "you") if side == self.hop else ("you", "hop")
        if self.you is not None:
            return ("you", "player") if side == self.you else ("player", "you")
        return "player", "player"

    def _plain(self, argument: object) -> object:
        if isinstance(argument, Message):
            return self.text(argument)
        if isinstance(argument, tuple | list):
            return [self._plain(each) for each in argument]
        return str(argument) if isinstance(argument, Enum) else argument
