"""A short visit to every page."""

import pytest

from lilyflip.site.pages import STANDALONE_PAGES
from support.puzzles import long_puzzle
from support.study_page import ENDING_LINK

BOX = "document.querySelector({!r}).getBoundingClientRect()".format


def test_a_game_is_played_taught_and_kept(visit):
    visit.open("")
    visit.click("[data-square=d3][data-legal]")
    visit.see("[data-last][data-disc=white]")
    visit.click("#teach[aria-disabled=false], #teach:not([aria-disabled])")
    visit.see("[data-mark=best]")
    visit.click("#new-game")
    visit.see("dialog[open]", "Start a new game")
    visit.open("games")
    visit.click("a.resume")
    visit.see("[data-square=d3]:not([data-disc=empty])")


def test_a_lesson_praises_the_right_square(visit):
    visit.open("lessons#squares")
    visit.see(".words", "Can you tap c2?")
    visit.click("[data-square=c2]")
    visit.see("[data-square=c2][data-mark=praised]")


def test_hop_answers_a_move_in_a_puzzle(visit):
    puzzle = long_puzzle()
    visit.open(f"puzzles#puzzle={puzzle.id}")
    visit.click(f"[data-square={puzzle.line[0]}][data-legal]")
    visit.see(f"[data-square={puzzle.line[1]}][data-last]")


def test_a_review_fills_in(visit):
    visit.open(f"review#{ENDING_LINK}")
    visit.click("#fold > summary")
    visit.see("#moves [data-verdict=blunder]")


def test_the_analysis_board_gives_values(visit):
    visit.open(f"explore#{ENDING_LINK}&at=6")
    visit.see("[data-square=a8][data-value='+16']")


def test_a_room_hears_the_server_in_french(visit):
    visit.open("how-to-play")
    visit.run("""localStorage.setItem("lilyflip:setting:language", '{"version": 1, "language": "fr"}')""")
    visit.open("room#new=1")
    visit.click("html:lang(fr) #invitation[open] [data-close]")
    visit.click("[data-square=d3][data-legal]")
    visit.see("[data-square=d3][data-disc=black]")
    visit.run("localStorage.clear()")


def test_the_rules_change_their_look(visit):
    visit.open("how-to-play")
    visit.click("#open-menu")
    visit.click("#look")
    visit.see("[data-for-look=classic]", "Black")


def test_a_small_window_holds_every_page_and_its_buttons(visit):
    visit.browser.set_window_rect(width=500, height=640)
    visit.wait_until("innerWidth <= 500")
    for page in sorted(STANDALONE_PAGES.keys() - {"strategy"}):
        visit.open(f"{page}#work=lesson.corners" if page == "worksheet" else page)
        visit.see("main .button")
        assert visit.run("document.documentElement.scrollWidth <= innerWidth"), page
        if page in ("", "lessons", "puzzles"):
            assert visit.run(f"{BOX('.actions, .offers')}.bottom <= innerHeight"), page


def test_hop_sits_below_his_bubble_in_a_wide_window_and_the_board_cannot_be_selected(visit):
    visit.browser.set_window_rect(width=1200, height=800)
    visit.wait_until("innerWidth > 1000")
    visit.open("")
    visit.see("[data-legal]")
    assert visit.run(f"{BOX('.frog')}.top >= {BOX('.bubble')}.bottom")
    assert visit.run("getComputedStyle(document.querySelector('.board')).webkitUserSelect") == "none"


def test_a_script_error_is_noticed(visit):
    visit.open("how-to-play")
    # Without this, the script that changes the look throws.
    visit.run("void Object.defineProperty(document.documentElement, 'dataset', { value: null })")
    visit.click("#open-menu")
    visit.click("#look")
    with pytest.raises(AssertionError, match="TypeError"):
        visit.see("[data-for-look=classic]")
    visit.faults.clear()
