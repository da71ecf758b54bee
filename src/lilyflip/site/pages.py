"""The HTML pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from lilyflip.coach.facts.syllabus import LESSONS, LESSONS_WITHOUT_AN_IDEA
from lilyflip.engine import Level
from lilyflip.history.players import LONGEST_NAME
from lilyflip.language import Message, Voice
from lilyflip.language.compiling import compiled
from lilyflip.language.languages import ENGLISH, languages
from lilyflip.lessons.course import COURSES, course
from lilyflip.openings.names import families
from lilyflip.progress.badges import BADGES
from lilyflip.puzzles.collection import shipped
from lilyflip.puzzles.endgames import EMPTIES
from lilyflip.puzzles.themes import Theme
from lilyflip.service.importing import MAX_FILE_BYTES, MAX_FILES
from lilyflip.site import diagrams, guide, navigation, scripts, words

STATIC = scripts.STATIC


@dataclass(frozen=True, slots=True)
class Page:
    template: str
    script: str | None = None
    context: Callable[[], dict[str, object]] = dict
    needs_server: bool = False

    def scripts(self, standalone: bool) -> list[str]:
        return ["site.js", *(["standalone/main.js"] if standalone else []), *([self.script] if self.script else [])]


def _review_context() -> dict[str, object]:
    linked = {*LESSONS.values(), *LESSONS_WITHOUT_AN_IDEA.values()}
    topics = [lesson for lesson in course().values() if lesson.id in linked]
    return {"topics": topics, "max_file_bytes": MAX_FILE_BYTES, "max_files": MAX_FILES}


def _puzzles_context() -> dict[str, object]:
    return {
        "themes": {theme: {each.difficulty for each in shipped().values() if each.theme is theme} for theme in Theme}
    }


PAGES = {
    "": Page("game.html", "game/main.js", lambda: {"levels": [*Level, "match"]}),
    "room": Page("room.html", "room/main.js", needs_server=True),
    "games": Page("games.html", "my-games/main.js"),
    "progress": Page("progress.html", "progress/main.js", lambda: {"badges": BADGES}),
    "players": Page("players.html", "players/main.js"),
    "how-to-play": Page("how-to-play.html", context=lambda: {"diagrams": diagrams}),
    "lessons": Page("lessons.html", "lessons/main.js", lambda: {"courses": COURSES, "lessons": course().values()}),
    "puzzles": Page("puzzles.html", "puzzles/main.js", _puzzles_context),
    "endgames": Page("endgames.html", "endgames/main.js", lambda: {"sizes": EMPTIES}),
    "openings": Page("openings.html", "openings/main.js", lambda: {"families": families()}),
    "strategy": Page("strategy.html", "strategy.js", lambda: {"chapters": guide.chapters()}),
    "review": Page("review.html", "review/main.js", _review_context),
    "explore": Page("explore.html", "explore/main.js"),
}
"""Each page, by its address."""
STANDALONE_PAGES = {address: page for address, page in PAGES.items() if not page.needs_server}


@cache
def _templates(voice: Voice) -> Environment:
    """One for each voice, since a macro that is imported sees only globals."""
    templates = Environment(
        loader=PackageLoader("lilyflip.site"),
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
def render(address: str, language: str = ENGLISH, standalone: bool = False) -> str:
    """A page's HTML, which holds the words of its scripts too. A `standalone` one needs no server."""
    page, voice, top = PAGES[address], Voice(language=language), "../" if folder_of(language) else "./"
    template = _templates(voice).get_template(page.template)
    html = template.render(
        top=top,
        language_names={code: Voice(language=code).text(Message("words.language-name")) for code in languages()},
        here=address,
        language=voice.language,
        longest_name=LONGEST_NAME,
        navigation=navigation,
        script=page.script,
        standalone=standalone,
        messages={key: compiled(voice.language, key) for key in scripts.keys_in(page.scripts(standalone))},
        **page.context(),
    )
    return html.replace('="static/', '="../static/') if folder_of(language) else html


def folder_of(language: str) -> str:
    """Where a language's pages are. static/js/language.js takes a visitor there."""
    return "" if language == ENGLISH else f"{language}/"
