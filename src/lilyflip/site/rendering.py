"""A page's HTML: the shell, with that page inside it."""

from functools import cache, partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from lilyflip.history.players import LONGEST_NAME
from lilyflip.language import Message, Voice
from lilyflip.language.catalogue import SHARED_TOPIC
from lilyflip.language.compiling import compiled_topic
from lilyflip.language.languages import ENGLISH, languages
from lilyflip.site import assets, words
from lilyflip.site.pages import PAGES, STANDALONE_PAGES
from lilyflip.site.pages.strategy import guide
from lilyflip.site.shell import navigation


@cache
def _templates(voice: Voice) -> Environment:
    """One for each voice, since a macro that is imported sees only globals."""
    templates = Environment(
        loader=FileSystemLoader(assets.ROOT),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals["text"] = partial(words.html, voice)
    templates.globals["glossary"] = partial(guide.glossary_in_order, voice)
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":"), "sort_keys": True}
    return templates


@cache
def render(address: str, language: str, folder: str, standalone: bool = False) -> str:
    """It holds the words of its scripts too. `folder` is that of the assets. A `standalone` page needs no server."""
    page, top = PAGES[address], "../" if folder_of(language) else "./"
    scripts = assets.scripts_for(page)
    topics = [SHARED_TOPIC, *(f"pages/{name}" for name in ["shared", *page.words, *([page.name] if scripts else [])])]
    template = _templates(Voice(language=language)).get_template(f"pages/{page.name}/page.html")
    return template.render(
        addresses=STANDALONE_PAGES if standalone else PAGES,
        edition=folder,
        first_script=Markup(assets.first_script()),
        here=address,
        language=language,
        language_names={code: Voice(language=code).text(Message("words.language-name")) for code in languages()},
        longest_name=LONGEST_NAME,
        messages={key: tree for topic in topics for key, tree in compiled_topic(language, topic).items()},
        navigation=navigation,
        page_name=page.name,
        policy=assets.policy(),
        scripts=scripts,
        standalone=standalone,
        static=top + folder,
        top=top,
        **page.context(),
    )


def folder_of(language: str) -> str:
    """Where a language's pages are. shell/first/language.js takes a visitor there."""
    return "" if language == ENGLISH else f"{language}/"
