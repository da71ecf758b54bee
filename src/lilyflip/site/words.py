"""Messages as HTML, for the templates."""

from dataclasses import replace

from markupsafe import Markup, escape

from lilyflip.language import Look, Message, Voice

# Unicode's private use area, which no language writes in.
_FIRST_STAND_IN = 0xE000


def html(voice: Voice, key: str, /, **arguments: object) -> Markup:
    """A message. All of it is escaped but for arguments that are `Markup`, such as the two ends of a link.

    Only the browser knows the look. Words that depend on it are there for each, and the style sheet shows one.
    """
    tags = {}
    for code, (name, value) in enumerate(arguments.items(), _FIRST_STAND_IN):
        if isinstance(value, Markup):
            tags[code], arguments[name] = str(value), chr(code)
    message = Message(key, **arguments)
    texts = {look: Markup(escape(replace(voice, look=look).text(message)).translate(tags)) for look in Look}
    if len(set(texts.values())) == 1:
        return texts[voice.look]
    return Markup().join(Markup('<span data-for-look="{}">{}</span>').format(*each) for each in texts.items())
