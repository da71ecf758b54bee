"""The faults of docs/reference/ideas.md, a module for each of its tables.

Each public function is named after a kind, and yields every claim of that kind that is true of a `Pair`.
"""

from inspect import getmembers, isfunction

from support.naive.faults import corners, edges, endings, frontier, mobility, no_idea


def _kinds_in(*modules):
    return {
        name.replace("_", "-"): function
        for module in modules
        for name, function in getmembers(module, isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    }


IDEAS = _kinds_in(corners, mobility, frontier, edges, endings)
FAULTS = IDEAS | _kinds_in(no_idea)
