"""The HTML pages."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from lilyflip.coach.phrasebook import Look, side_name
from lilyflip.engine import Level
from lilyflip.rules import Color
from lilyflip.web import diagrams

NAVIGATION = (("", "Play"), ("how-to-play", "How to play"))

router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)

_templates = Environment(
    loader=PackageLoader("lilyflip.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    navigation=NAVIGATION,
    side_names={color: {look: side_name(color, look) for look in Look} for color in Color},
)


def render(template: str, here: str, **context: object) -> str:
    """A page's HTML. `here` is its address as NAVIGATION has it."""
    return _templates.get_template(template).render(here=here, **context)


@router.api_route("/", methods=["GET", "HEAD"])
async def game() -> str:
    return render("game.html", "", levels=Level)


@router.get("/how-to-play")
async def how_to_play() -> str:
    return render("how-to-play.html", "how-to-play", diagrams=diagrams)
