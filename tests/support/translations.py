"""What a message of the catalogue selects on and fills in, and so every form that its arguments can take."""

from collections import defaultdict
from functools import cache
from itertools import product
from pathlib import Path

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from lilyflip.language import catalogue
from support.words import ENGLISH

LOCALES = Path(str(ENGLISH)).parent
PLURALS = {"zero", "one", "two", "few", "many"}


def topics(language):
    folder = LOCALES / language
    return sorted(path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.ftl"))


@cache
def patterns(language, topic):
    """By name, such as "stable.counted"."""
    found = {}
    for entry in (each for each in catalogue.topic(language, topic).body if isinstance(each, ast.Message)):
        found |= {entry.id.name: entry.value} if entry.value else {}
        found |= {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
    return found


class Needs(Visitor):
    """Of one message, and of all that it refers to."""

    def __init__(self, language, topic, name):
        self._known = patterns(language, "words") | patterns(language, topic)
        self.variables, self.lists, self.numbers, self.references = set(), set(), set(), set()
        self.cases = defaultdict(set)
        self.visit(self._known[name])

    def visit_VariableReference(self, node):  # noqa: N802 - the names that Fluent calls
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        name = ".".join(part.name for part in (node.id, node.attribute) if part)
        self.references.add(name)
        self.visit(self._known[name])

    def visit_FunctionReference(self, node):  # noqa: N802
        name = node.arguments.positional[0].id.name
        if node.id.name == "PICK":
            self.cases[name] |= {"a", "b", "d", "g", "k", "p"}
        else:
            (self.numbers if node.id.name == "NUMBER" else self.lists).add(name)
        self.generic_visit(node)

    def visit_SelectExpression(self, node):  # noqa: N802
        if isinstance(node.selector, ast.VariableReference):
            for key in (variant.key for variant in node.variants):
                if isinstance(key, ast.NumberLiteral):
                    self.cases[node.selector.id.name].add(int(key.value))
                elif key.name in PLURALS:
                    self.cases[node.selector.id.name].add(1)
                else:
                    self.cases[node.selector.id.name].add(key.name)
        self.generic_visit(node)


def argument_forms(*needs):
    """A number that is not selected is 71 or more, and any other fact is its name in brackets: "⟦move⟧"."""
    choices = {}
    for number, name in enumerate(sorted(set().union(*(each.variables for each in needs))), 71):
        cases = set().union(*(each.cases[name] for each in needs))
        if any(name in each.lists for each in needs):
            choices[name] = [[f"⟦{name}{place}⟧" for place in range(8)]]
        elif any(isinstance(case, int) for case in cases) or any(name in each.numbers for each in needs):
            choices[name] = [*sorted(case for case in cases if isinstance(case, int)), number]
        else:
            choices[name] = sorted(cases) or [f"⟦{name}⟧"]
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def filled(language, key, arguments):
    given = {
        name: catalogue.Items(each, language) if isinstance(each, list) else each for name, each in arguments.items()
    }
    return catalogue.fill(language, key, given)
