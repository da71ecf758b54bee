"""The static site, on a first visit and then with its host gone."""

import json

from support.game_page import saved_game
from support.games import DRAW
from support.study_page import ENDING_LINK
from support.worker import WATCH_WORKER


def test_it_starts_and_then_needs_no_network(static_visit, static_host):
    visit = static_visit
    visit.open("")
    visit.see("[data-legal]")
    visit.wait_until("navigator.serviceWorker.controller")
    static_host.refuses = lambda path: True
    # Leaving while Python starts must not lock what is kept.
    for _ in range(2):
        visit.open("puzzles")
        visit.open("lessons#trapping")
        visit.see("#title", "1.")
    assert visit.run("location.href") == f"{visit.address}lessons#trapping"
    visit.open("")
    visit.click("[data-square=d3][data-legal]")
    visit.see("[data-last][data-disc=white]")
    visit.click("#teach[aria-disabled=false], #teach:not([aria-disabled])")
    visit.see("[data-mark=best]")
    visit.open(f"review#{ENDING_LINK}")
    visit.click("#fold > summary")
    visit.see("#moves [data-verdict=blunder]")


def test_undo_interrupts_the_one_worker_in_masters_search(static_visit):
    visit = static_visit
    visit.open("")
    visit.see("[data-legal]")
    visit.run(f"localStorage.setItem('lilyflip:game:seeded', {json.dumps(saved_game(DRAW[:20], level='master'))!r})")
    visit.open("lessons")
    visit.open("#game=seeded")
    visit.see(f"[data-square={DRAW[20]}][data-legal]")
    visit.browser.execute_script(WATCH_WORKER)
    visit.click(f"[data-square={DRAW[20]}]")
    visit.wait_until("watched.jobs.some((job) => job.isLong)")
    visit.run("document.querySelector('#undo').click()")
    visit.see(f"[data-square={DRAW[20]}][data-legal]")
    # The flag must be seen when it is raised, and only then: a search that nothing interrupts runs to its end.
    assert visit.run("watched.jobs.some((job) => job.isLong && job.sawFlag && !job.views.length)")
    visit.wait_until("JSON.parse(localStorage.getItem('lilyflip-scores:first:seeded'))?.scores.length > 4")
    visit.click(f"[data-square={DRAW[20]}]")
    visit.wait_until("watched.jobs.some((job) => job.isLong && job.views.length && job.isDone && !job.sawFlag)")
    assert visit.run("watched.workers") == 1
