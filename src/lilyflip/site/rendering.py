"""A page's HTML: the shell, with that page inside it."""

from functools import cache, partial

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from lilyflip.history.players import ANIMALS, LONGEST_NAME
from lilyflip.language import Message, Voice
from lilyflip.language.catalogue import SHARED_TOPIC
from lilyflip.language.compiling import compiled, keys_of
from lilyflip.language.languages import ENGLISH, languages
from lilyflip.site import assets, words
from lilyflip.site.pages import PAGES, STANDALONE_PAGES, Page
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
    template = _templates(Voice(language=language)).get_template(f"pages/{page.name}/page.html")
    return template.render(
        addresses=STANDALONE_PAGES if standalone else PAGES,
        edition=folder,
        first_script=Markup(assets.first_script()),
        here=address,
        language=language,
        language_names={code: Voice(language=code).text(Message("words.language-name")) for code in languages()},
        longest_name=LONGEST_NAME,
        animals=ANIMALS,
        messages={key: compiled(language, key) for key in _keys_for(page)},
        navigation=navigation,
        page_name=page.name,
        place=navigation.BELONGS_WITH.get(address, address),
        policy=assets.policy(),
        scripts=assets.scripts_for(page),
        standalone=standalone,
        static=top + folder,
        top=top,
        **page.context(),
    )


@cache
def _keys_for(page: Page) -> list[str]:
    """The keys of its topics that a script names. The others are for templates."""
    topics = [SHARED_TOPIC, *(f"pages/{name}" for name in ["shared", page.name, *page.words])]
    own = {*assets.scripts_for(page), *(path for path in assets.files() if path.startswith(("shell/", "parts/")))}
    named = b"".join(assets.files()[path] for path in own).decode()
    return [key for topic in topics for key in keys_of(topic) if f'"{key}"' in named]


def folder_of(language: str) -> str:
    """Where a language's pages are. shell/first/language.js takes a visitor there."""
    return "" if language == ENGLISH else f"{language}/"
