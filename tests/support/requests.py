"""A quick request for every operation."""

REQUESTS = {
    "game": {"moves": ["f5"]},
    "game/reply": {"level": "expert"},
    "game/rung": {},
    "coach/hint": {},
    "coach/legality": {"square": "a1"},
    "coach/why-not": {"square": "f5"},
    "coach/warning": {"square": "f5"},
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
    "endgames/try": {"empties": 6, "square": None},
}
