"""The static site, on a first visit and then with its host gone."""

from support.study_page import ENDING_LINK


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
        visit.see("#title", "2.")
    assert visit.run("location.href") == f"{visit.address}lessons#trapping"
    visit.open("")
    visit.click("[data-square=d3][data-legal]")
    visit.see("[data-last][data-disc=white]")
    visit.click("#teach[aria-disabled=false], #teach:not([aria-disabled])")
    visit.see("[data-mark=best]")
    visit.open(f"review#{ENDING_LINK}")
    visit.see("#moves [data-verdict=blunder]")
