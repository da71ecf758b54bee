"""The HTML pages."""

from functools import partial

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from lilyflip.coach.faults import TOPICS
from lilyflip.coach.lessons import course
from lilyflip.coach.phrasebook import Look, phrase, side_name
from lilyflip.engine import Level
from lilyflip.rules import Color
from lilyflip.web import diagrams
from lilyflip.web.api.importing import MAX_FILE_BYTES

NAVIGATION = (
    ("", "Play"),
    ("lessons", "Lessons"),
    ("puzzles", "Puzzles"),
    ("games", "My games"),
    ("how-to-play", "How to play"),
)
ON_PHONES = {"games": "Games", "how-to-play": "Rules"}
LEVELS = {**{level.value: level.title() for level in Level}, "match": "Match me"}

router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)
page = partial(router.api_route, methods=["GET", "HEAD"])

_templates = Environment(
    loader=PackageLoader("lilyflip.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    navigation=NAVIGATION,
    on_phones=ON_PHONES,
    side_names={color: {look: side_name(color, look) for look in Look} for color in Color},
)


def render(template: str, here: str, **context: object) -> str:
    """A page's HTML. `here` is its address as NAVIGATION has it."""
    return _templates.get_template(template).render(here=here, **context)


@page("/")
async def game() -> str:
    return render("game.html", "", levels=LEVELS)


@page("/games")
async def my_games() -> str:
    return render("games.html", "games", levels=LEVELS, no_games=phrase("my_games.none"))


@page("/how-to-play")
async def how_to_play() -> str:
    return render("how-to-play.html", "how-to-play", diagrams=diagrams)


@page("/lessons")
async def lessons() -> str:
    return render("lessons.html", "lessons", phrase=phrase, lessons=course().values())


@page("/puzzles")
async def puzzles() -> str:
    return render("puzzles.html", "puzzles", phrase=phrase)


@page("/review")
async def review() -> str:
    topics = [lesson for lesson in course().values() if lesson.id in TOPICS.values()]
    return render("review.html", "review", phrase=phrase, topics=topics, max_file_bytes=MAX_FILE_BYTES)


@page("/explore")
async def explore() -> str:
    return render("explore.html", "explore", phrase=phrase)
