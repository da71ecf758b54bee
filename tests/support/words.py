"""Messages as English, and the catalogue's entries."""

from importlib import resources

from fluent.syntax import ast

from lilyflip import Color
from lilyflip.language import Look, Message, Voice, catalogue

ENGLISH = resources.files("lilyflip.language") / "locales" / "en"


def said(sentences, look=Look.POND, hop=Color.WHITE):
    return Voice(look, hop).say(*([sentences] if isinstance(sentences, Message) else sentences))


def entries(topic):
    """Each entry of a topic, with the pattern of each of its attributes."""
    messages = (each for each in catalogue.topic("en", topic).body if isinstance(each, ast.Message))
    return {each.id.name: {part.id.name: part.value for part in each.attributes} for each in messages}


def wordings(pattern):
    """Every text that a pattern can give, with an x for whatever is filled in."""
    texts = [""]
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            endings = [element.value]
        elif isinstance(element.expression, ast.SelectExpression):
            endings = [text for variant in element.expression.variants for text in wordings(variant.value)]
        else:
            endings = ["x"]
        texts = [text + ending for text in texts for ending in endings]
    return texts
