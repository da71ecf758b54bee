"""The JSON API, one module an area. Nothing is kept between requests."""

from fastapi import APIRouter

from lilyflip.web.api import coach, explore, game, health, importing, lessons, puzzles, review
from lilyflip.web.api.problems import RESPONSES

PREFIX = "/api/v1"

router = APIRouter(prefix=PREFIX)
router.include_router(health.router)
router.include_router(game.router, responses=RESPONSES)
router.include_router(coach.router, responses=RESPONSES)
router.include_router(review.router, responses=RESPONSES)
router.include_router(explore.router, responses=RESPONSES)
router.include_router(importing.router, responses=RESPONSES)
router.include_router(lessons.router, responses=RESPONSES)
router.include_router(puzzles.router, responses=RESPONSES)
