"""A quick request for every operation."""

import json

from support.games import DRAW

BEGUN = {"version": 1, "kind": "begin", "game": "g", "writer": "w", "count": 1, "at": 1, "day": "2027-01-04"}
HISTORY = {
    "shelves": [
        "game/g",
        "games",
        "ideas",
        "mistakes",
        "lessons",
        "puzzles",
        "endgames",
        "openings",
        "studies",
        "work",
    ],
    "deeds": [{"name": "w.1", "text": json.dumps(BEGUN)}],
    "now": 2,
    "today": "2027-01-04",
}
PLAYERS = {"exports": [{"mark": "m", "aliases": [], "name": "", "animal": "duck"}], "here": []}

REQUESTS = {
    **{f"history/{name}": HISTORY for name in ("record", "games", "match", "progress", "lessons", "path")},
    **{f"history/{name}": HISTORY for name in ("endgames", "openings", "studies", "undo-import")},
    "history/badges": HISTORY | {"after": "game"},
    "history/work": HISTORY | {"work": "lesson.corners"},
    "worksheet": {"work": "lesson.corners"},
    "history/place": HISTORY | {"passed": [True]},
    "history/table": HISTORY | {"game": "g"},
    "history/cards": HISTORY | {"games": ["g"]},
    "history/mistake": HISTORY | {"games": ["g"], "id": "051e8b69"},
    "history/copy": HISTORY | {"start": "diagonal", "moves": ["f5"]},
    "history/puzzles": HISTORY | {"pick": "next"},
    "history/merge": {"theirs": [{"shelf": "lessons", "name": "0", "text": "damaged"}]},
    "history/upgrade": {"records": [{"name": "lesson:squares", "text": '{"version": 1, "solved": 2}'}]},
    "history/whose": PLAYERS,
    "history/welcome": PLAYERS | {"choices": [None], "batch": "b"},
    "game": {"moves": ["f5"]},
    "game/reply": {"level": "expert", "moves": DRAW[:20]},
    "game/rung": {},
    "coach/hint": {},
    "coach/ahead": {"moves": ["f5"], "hop": "white", "scores": []},
    "coach/legality": {"square": "a1"},
    "coach/why-not": {"square": "f5"},
    "coach/warning": {"square": "f5"},
    "coach/notice": {"square": "f5", "lately": ["centre"]},
    "review": {"moves": ["f5", "d6"]},
    "review/attempt": {"square": "f5"},
    "explore/line": {"moves": ["f5"]},
    "explore/values": {},
    "import": {"content": "ZjVkNg=="},
    "lessons": {},
    "lessons/try": {"lesson": "trapping", "task": 1, "choice": "d3"},
    "puzzles/next": {},
    "puzzles/try": {"puzzle": "051e8b69", "square": None},
    "puzzles/mistakes": {"moves": ["f5", "d6"], "hop": "white"},
    "endgames/open": {"empties": 6},
    "game/deal": {"seed": 5},
    "explore/deepen": {"moves": DRAW[:48]},
    "openings/open": {"opening": "tiger", "color": "white"},
    "openings/try": {"opening": "tiger", "moves": ["f5", "d6", "c3", "d3"], "square": "c4"},
    "openings/due": {"today": "2027-01-04", "misses": [{"id": "051e8b69", "missed": "2027-01-01"}]},
    "progress": {"results": [{"level": "easy", "margin": 30}, {"level": "match", "margin": -2, "rung": 1.5}]},
    "progress/margins": {"games": [{"moves": ["f5"]}]},
    "endgames/try": {"empties": 6, "square": None},
}
