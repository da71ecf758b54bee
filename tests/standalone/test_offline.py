"""After one visit, with the host gone."""

import base64
import json
import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from lilyflip.puzzles.counting import line_to_count
from lilyflip.server.app import create_app
from lilyflip.service.operations import OPERATIONS
from support.chromium import go_back
from support.environment import require_compiled
from support.game_base import choose
from support.game_page import assert_accessible, saved_game
from support.games import DRAW, WIPEOUT
from support.puzzles import long_puzzle
from support.requests import REQUESTS
from support.serving import serving
from support.study_page import ENDING, ENDING_LINK

pytestmark = pytest.mark.slow

INPUTS = Path(__file__).parents[1] / "formats" / "inputs"
TRANSCRIPT = "".join(DRAW[:6])
NAMED = '[Black "{}"]\n[White "{}"]\n1. f5 d6\n'

ASK_THE_WORKER = """async (jobs) => {
  const icon = document.querySelector("[rel=icon]").href;
  const worker = new Worker(new URL("../workers/worker.js", icon), { type: "module", name: "en" });
  const start = (queue) => (worker.onmessage = ({ data }) => queue.enqueue(data));
  const reports = new ReadableStream({ start }).getReader();
  const next = async () => (await reports.read()).value;
  while ((await next()).startup !== "ready");
  const answers = [];
  for (const [operation, request] of jobs) {
    worker.postMessage({ operation, request: JSON.stringify(request) });
    const views = [];
    let report;
    while (!(report = await next()).done) if (report.view) views.push(report.view);
    answers.push(report.refused ?? views);
  }
  return answers;
}"""


@pytest.fixture(scope="module")
def installed(open_device):
    with open_device() as device:
        device.first_visit().lose_network()
        yield device


@pytest.fixture
def device(installed):
    installed.page.goto("how-to-play")
    installed.page.evaluate("() => [localStorage, sessionStorage].forEach((each) => each.clear())")
    return installed


def open_game(device, moves, **changes):
    device.page.evaluate(
        "game => localStorage.setItem('lilyflip:game:seeded', game)", json.dumps(saved_game(moves, **changes))
    )
    device.page.goto("./")


def jobs():
    yield from (REQUESTS | {"game/reply": {"level": "expert", "seed": 1}}).items()
    for level in ("easy", "medium", "hard", "match"):
        yield "game/reply", {"moves": DRAW[:20], "level": level, "seed": 2, "rung": 2.5}
    yield "game/reply", {"moves": DRAW[:44], "level": "master", "seed": 3}
    for played in range(9, 60, 10):
        yield "coach/hint", {"moves": DRAW[:played], "hop": "black", "look": "classic"}
        yield "coach/hint", {"moves": DRAW[:played], "heard": ["corner", "corner"]}
    yield "review", ENDING
    yield "review", ENDING | {"scores": []}
    yield "puzzles/next", {"day": "2026-03-01"}
    yield "game/rung", {"results": [{"rung": 1, "margin": 12}]}
    yield "game", {"moves": ["f5", "f5"]}
    yield "puzzles/try", {"puzzle": "00000000", "square": None}
    files = [file.read_bytes() for file in sorted(INPUTS.iterdir())]
    files += [NAMED.format("René Müller", "Chloé").encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")]
    files += [NAMED.format("高梨 悠介", "たなか さくら").encode("cp932"), b"f5" * 1500 + b"\n" * 1500 + b"(;B[a1])"]
    for content in files:
        yield "import", {"content": base64.b64encode(content).decode()}


def test_the_worker_answers_as_the_server_does(device):
    require_compiled()
    asked = list(jobs())
    answers = device.page.evaluate(ASK_THE_WORKER, asked)
    with serving(create_app()) as address, httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        for (operation, request), answer in zip(asked, answers, strict=True):
            served = client.post(f"api/v1/{operation}", json=request)
            views = (
                re.findall("^data: (.*)$", served.text, re.MULTILINE)
                if OPERATIONS[operation].streams
                else [served.text]
            )
            assert answer == (views if served.is_success else served.json()["detail"]), (operation, request)


def test_files_of_games_are_indexed_on_the_device(device):
    page = device.page
    page.goto("explore#moves=e6")
    device.press("What do people play here?")
    choose(page)
    expect(page.locator("#played-news")).to_contain_text("3 games were added")
    page.get_by_text("List the games").click()
    expect(page.locator("#played-games a").first).to_contain_text("Zoé")


def test_a_game_is_played_taught_kept_and_resumed(device):
    device.with_aids().open().play("d3")
    device.await_turn()
    device.press("Nudge")
    device.press("Teach me")
    expect(device.page.locator("[data-mark=best]")).to_be_visible()
    device.press("Show why")
    device.expect_discs(7)
    device.go_to("My games")
    device.page.get_by_role("link", name="Resume").click()
    device.expect_discs(6)
    device.press("Undo")
    device.expect_discs(4)
    expect(device.notices).to_be_empty()


def test_a_finished_game_earns_its_badges_and_a_next_step(device):
    open_game(device, WIPEOUT[:-1])
    device.play(WIPEOUT[-1])
    expect(device.notices).to_contain_text("New badge: Beat Easy!")
    expect(device.page.locator("#next-step")).to_have_text("Lesson: Corners")
    device.go_to("Progress")
    expect(device.page.locator("[data-badge=beat-easy]")).to_contain_text("(earned)")


def test_the_saved_board_is_drawn_without_python(device):
    device.open().play("d3")
    device.await_turn()
    other = device.page.context.new_page()
    other.add_init_script("window.Worker = class { terminate() {} }")
    other.goto("./")
    expect(other.locator("[data-disc=black], [data-disc=white]")).to_have_count(6)
    other.close()


def test_a_lesson_and_a_puzzle_keep_their_addresses(device):
    device.follow("lessons")
    expect(device.words).to_contain_text("Tap a dot")
    device.square("d3").dblclick()
    expect(device.square("d3")).to_have_attribute("data-mark", "praised")
    expect(device.page).to_have_url(f"{device.host.address}lessons#trapping")
    puzzle = long_puzzle()
    device.page.goto(f"puzzles#puzzle={puzzle.id}")
    device.page.reload()
    device.play(str(puzzle.line[0]))
    expect(device.square(str(puzzle.line[1]))).to_have_attribute("data-last", "")
    go_back(device.page)
    expect(device.page.locator("#title")).to_contain_text("1.")


def test_the_guide_leads_to_endgame_practice(device):
    device.page.locator('a[href="strategy"]').click()
    device.page.get_by_role("link", name="Practise whole endings").click()
    device.await_turn()
    device.press("Show me")
    expect(device.words).to_contain_text("The best move is")


def test_a_mixed_ending_is_played_and_a_line_counted(device):
    device.follow("endgames#empties=6&mixed=1")
    expect(device.words).to_contain_text("Win if you can")
    device.page.get_by_role("link", name="Counting drill").click()
    expect(device.words).to_contain_text("in your head")
    device.page.keyboard.type(f"{line_to_count(2, 0).score()[0]}\n")
    expect(device.page.locator("#counted")).to_contain_text("1 of 1")


def test_a_pasted_game_is_reviewed_and_a_position_analysed(device):
    device.page.goto("review")
    device.paste(TRANSCRIPT)
    expect(device.page.locator("#moves [data-verdict]")).to_have_count(6, timeout=60_000)
    device.page.goto(f"explore#{ENDING_LINK}&at=6")
    assert device.values()["a8"] == "+16"
    assert_accessible(device.page)


def test_python_starts_once_however_many_pages_are_visited(device):
    started = []
    device.page.on("worker", lambda worker: started.append(worker))
    device.open().await_turn()
    for address in ("lessons", "puzzles", "endgames", "openings", "explore", "./"):
        device.follow(address)
        device.page.locator(f"html[data-page='{address.strip('./')}']").wait_for()
        device.page.locator("[data-disc=black]").first.wait_for()
    go_back(device.page)
    expect(device.page).to_have_url(re.compile("explore"))
    assert len(started) == 1


@pytest.mark.parametrize("address", ["lessons", "lessons/", "lessons/index.html"])
def test_no_address_is_redirected_since_old_safari_would_drop_its_fragment(device, address):
    response = device.page.goto(f"{address}#trapping")
    assert (response.status, response.request.redirected_from) == (200, None)
    expect(device.page.locator("#title")).to_contain_text("1.")
    expect(device.page).to_have_url(f"{device.host.address}lessons#trapping")


def test_the_address_without_its_last_slash_opens(device):
    device.page.goto(device.host.address.removesuffix("/"))
    device.await_turn()


def test_the_path_leads_to_a_creature_who_answers_a_move(device):
    device.page.goto("path")
    device.page.locator("#next:visible").wait_for()
    device.page.locator("[data-stop=moorhen] summary").click()
    device.page.get_by_role("link", name="Play Splash").click()
    device.play("d3")
    expect(device.page.locator(".table .bubble")).to_contain_text("Splash played")


def test_work_from_a_link_is_taken_on_played_and_printed(device):
    page, work = device.page, f"puzzles.{long_puzzle().id}"
    page.goto(f"path#work={work}")
    expect(page.locator("#work small")).to_have_text(["Not yet"])
    page.get_by_role("link", name="1 puzzle", exact=True).click()
    expect(page.locator("#occasion")).to_have_text("Set for you: 1 of 1")
    device.follow(f"worksheet#work={work}")
    expect(page.locator("#answers h3")).to_have_text([f"1. {long_puzzle().line[0]}"])
