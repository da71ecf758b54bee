"""The strategy guide, as a reader steps through it."""

import pytest
from playwright.sync_api import expect

from lilyflip import Square
from lilyflip.site.pages.strategy.guide import chapters
from support.words import said

pytestmark = pytest.mark.slow


def test_how_to_play_leads_to_diagrams_that_step_on_and_back_and_to_their_puzzles(page):
    page.goto("how-to-play")
    page.locator('a[href="strategy"]').click()
    section = chapters()["moves"][1]
    figure = page.locator(f"#{section.id} figure")
    on, back = (figure.get_by_role("button", name=name) for name in ("Step on", "Step back"))

    def expect_frame(frame):
        expect(figure.get_by_role("paragraph")).to_have_text(said(frame.caption), use_inner_text=True)
        discs = figure.locator(".square").evaluate_all("all => all.map(s => s.firstChild?.dataset.color ?? null)")
        assert discs == [frame.diagram.position[square] for square in Square]

    expect(back).to_be_disabled()
    for frame in section.frames[1:]:
        on.click()
        expect_frame(frame)
    on.click(force=True)
    back.click()
    expect_frame(section.frames[-2])
    page.get_by_role("link", name="Puzzles: Squeeze Hop").click()
    expect(page.locator("#theme")).to_have_text("Squeeze Hop")
