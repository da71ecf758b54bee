"""What the pages hold, and that their words and the catalogue's agree."""

import json
import re
from pathlib import Path

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor
from markupsafe import Markup

from lilyflip.engine import Level
from lilyflip.language import Voice, catalogue
from lilyflip.site import assets, rendering, words
from lilyflip.site.pages import PAGES
from support.words import ENGLISH

LOCALES = Path(str(ENGLISH)).parent
IMPORT = re.compile(r'(?:^(?:import|export)\b[^;"=]*|\bawait import\()"(\.\.?/[^"]+)"', re.MULTILINE)


def render(address, language="en"):
    return rendering.render(address, language, "static")


def keys_for(page):
    """The keys in the scripts that run on a page, and in all that they import."""
    waiting, sources = [assets.ROOT / "shell/device/main.js", *page.folder.glob("main.js")], {}
    while waiting:
        if (path := waiting.pop().resolve()) not in sources:
            sources[path] = path.read_text(encoding="utf-8")
            waiting += [path.parent / name for name in IMPORT.findall(sources[path])]
    return set(re.findall(r"""["'`]((?:pages/[\w-]+|words)\.[^"'`]*)""", "".join(sources.values())))


def test_every_level_is_offered():
    assert re.findall(r'<option value="([a-z]+)">(.*?)<', render("")) == [
        *((level, level.title()) for level in Level),
        ("match", "Match me"),
    ]


def test_every_page_can_be_reached_by_links():
    """But for a room, which New game opens, and a class's pages, which someone who plays alone must not meet."""
    reached = [""]
    for address in reached:
        linked = set(re.findall(r'<a [^>]*href="(?:\./)?([\w-]*)', render(address)))
        assert linked <= set(PAGES), address
        reached += linked - set(reached)
    assert set(PAGES) - set(reached) == {"room", "worksheet", "join", "class"}


def test_the_captions_of_how_to_play_come_from_the_rules():
    text = re.sub(r'<span data-for-look="classic">.*?</span>|<[^>]+>', "", render("how-to-play"), flags=re.DOTALL)
    assert "Green can play: d3, c4, f5 and e6." in text
    assert "traps d5, d6, e6 and f6." in text
    assert re.findall(r"flips (\d).*? (\d+) choices", text) == [("4", "12"), ("1", "6")]
    assert 'aria-label="Dark discs on e4 and d5. Light discs on d4 and e5."' in render("how-to-play")


@pytest.mark.parametrize("language", [path.name for path in LOCALES.iterdir()])
@pytest.mark.parametrize("address", PAGES)
def test_a_page_has_all_its_words_in_forms_that_it_can_show(address, language):
    """Rendering fails on a key that is missing, and on a script's message that uses a function or a term."""
    page = render(address, language)
    assert f'<html lang="{language}" ' in page
    assert keys_for(PAGES[address]) <= set(json.loads(re.search('id="messages".*?>(.*?)</script>', page)[1]))
    # Only an element's content can follow the look.
    assert not re.search(r'(="[^"]*|<(title|option)[^>]*>)<span', page)


def test_only_what_is_passed_as_markup_is_not_escaped(monkeypatch):
    shipped, sample = catalogue._text, "link = <i> { $link }{ $name }{ $end } & co"
    monkeypatch.setattr(catalogue, "_text", lambda *which: sample if "markup" in which else shipped(*which))
    html = words.html(Voice(), "markup.link", link=Markup('<a href="./">'), name="<b>", end=Markup("</a>"))
    assert html == '&lt;i&gt; <a href="./">&lt;b&gt;</a> &amp; co'


def test_a_page_holds_the_words_of_its_own_scripts_only():
    assert '"pages/shared.server.away":' in render("")
    assert "pages/review." not in render("")


class References(Visitor):
    def __init__(self, resource):
        self.names = set()
        self.visit(resource)

    def visit_MessageReference(self, node):  # noqa: N802 - the name that Fluent calls
        self.names.add(".".join(part.name for part in (node.id, node.attribute) if part))


def test_the_service_says_nothing_of_the_pages_which_the_static_sites_python_lacks():
    package = LOCALES.parents[1]
    sources = [path for path in package.rglob("*.py") if not path.is_relative_to(package / "site")]
    assert sources
    assert [path.name for path in sources if '"pages/' in path.read_text(encoding="utf-8")] == []


def test_every_entry_for_the_pages_is_used(monkeypatch):
    used, fill = set().union(*map(keys_for, PAGES.values())), catalogue.fill
    monkeypatch.setattr(catalogue, "fill", lambda language, key, given: used.add(key) or fill(language, key, given))
    for address in PAGES:
        for standalone in (False, True):
            rendering.render.__wrapped__(address, "en", "static", standalone)
    written = set()
    for topic in (f"pages/{path.stem}" for path in (LOCALES / "en" / "pages").iterdir()):
        resource = catalogue.topic("en", topic)
        used |= {f"{topic}.{name}" for name in References(resource).names}
        for entry in (each for each in resource.body if isinstance(each, ast.Message)):
            written |= {f"{topic}.{entry.id.name}.{each.id.name}" for each in entry.attributes}
            written |= {f"{topic}.{entry.id.name}"} if entry.value else set()
    assert written - used == set()
