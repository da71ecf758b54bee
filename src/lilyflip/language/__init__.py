"""Every word that a player reads. Other packages make messages, and only this one makes text of them."""

from lilyflip.language.message import Message
from lilyflip.language.voice import Look, Voice

__all__ = ["Look", "Message", "Voice"]
