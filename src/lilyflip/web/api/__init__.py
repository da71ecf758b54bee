"""The JSON API, one module an area. Nothing is kept between requests."""

from fastapi import APIRouter

from lilyflip.web.api import coach, explore, game, health, importing, lessons, puzzles, review, what_if
from lilyflip.web.api.problems import RESPONSES

PREFIX = "/api/v1"

router = APIRouter(prefix=PREFIX)
router.include_router(health.router)
for area in (game, coach, what_if, review, explore, importing, lessons, puzzles):
    router.include_router(area.router, responses=RESPONSES)
