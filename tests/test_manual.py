"""The manual agrees with the tree: its links, the paths that it names, and its pages, routes and stored formats."""

import json
import re
from pathlib import Path

import pytest

from lilyflip.engine.evaluation import weights
from lilyflip.server.app import create_app
from lilyflip.server.routes import PREFIX
from lilyflip.server.schema import OWN_ROUTES, OWN_TAG
from support.releases import LAST_RELEASE

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
API = ROOT / "docs/reference/api.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))
TREE = [
    *(path for path in ROOT.iterdir() if path.is_file()),
    *(
        path
        for folder in (".ci", "benchmarks", "docs", "native", "src", "tests")
        for path in (ROOT / folder, *(ROOT / folder).rglob("*"))
        if "__pycache__" not in path.parts
    ),
]
SOURCE_SUFFIXES = {".cpp", ".css", ".ftl", ".hpp", ".html", ".js", ".md", ".py", ".toml"}
DATA_SUFFIXES = {".bin", ".json", ".jsonl"}
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

every_page = pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.relative_to(ROOT).as_posix())


def read(path):
    return path.read_text(encoding="utf-8")


def prose(page):
    return FENCED.sub("", read(page))


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page, text):
    """Each link within the tree, as its file and its anchor."""
    targets = (target.partition("#") for target in re.findall(r"\]\((?!https?:)([^)]*)\)", text))
    return [((page.parent / name).resolve() if name else page, anchor) for name, _, anchor in targets]


def paths_named(page):
    """The words in code spans and shell examples that look like a file or a folder of the tree."""
    shell = [body for language, body in FENCED.findall(read(page)) if language == "sh"]
    words = " ".join([*re.findall(r"`([^`]+)`", prose(page)), *shell]).split()
    return {
        word
        for word in words
        if re.fullmatch(r"\.?\w[\w./-]*", word)
        and (word.endswith("/") or Path(word).suffix in SOURCE_SUFFIXES | DATA_SUFFIXES)
    }


@every_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in links(page, prose(page)):
        assert file.is_file()
        assert not anchor or anchor in anchors(file), f"{file.name}#{anchor}"


@every_page
def test_every_path_that_a_page_names_exists(page):
    # A page may leave out the first folders of a path.
    tree = [f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}" for path in TREE]
    assert [name for name in paths_named(page) if not any(path.endswith(f"/{name}") for path in tree)] == []


def test_every_page_that_the_code_names_exists():
    code = (path for path in TREE if path.suffix in SOURCE_SUFFIXES or path.name == "Makefile")
    named = {(path.name, name) for path in code for name in re.findall(r"\bdocs/[\w/-]+\.md", read(path))}
    assert named
    assert [(source, name) for source, name in named if not (ROOT / name).is_file()] == []


def test_the_readme_lists_every_page():
    rows = "\n".join(line for line in prose(README).splitlines() if line.startswith("| ["))
    assert sorted(file for file, _ in links(README, rows)) == [page.resolve() for page in PAGES]


def routes_in(schema, own=False):
    """The public ones, or the pages' own, spelt as the manual does."""
    return sorted(
        f"{method.upper()} {re.sub('{.*?}', 'ID', path.removeprefix(PREFIX).replace('{player}', 'PLAYER'))}"
        for path, methods in schema["paths"].items()
        for method, route in methods.items()
        if (OWN_TAG in route["tags"]) == own
    )


@pytest.fixture(scope="module")
def schema():
    return create_app().openapi()


def test_the_api_page_has_exactly_the_public_routes(schema):
    assert sorted(re.findall(r"^\| `([A-Z]+ /\S+)` \|", read(API), re.MULTILINE)) == routes_in(schema)


def test_the_api_page_names_the_pages_own_routes_and_their_tag(schema):
    section = read(API).partition("## The pages' own routes")[2]
    assert re.findall(r"`([^`]+)`", section) == [OWN_TAG, *OWN_ROUTES]
    assert "POST /history/record" in routes_in(schema, own=True)
    assert [tag["name"] for tag in schema["tags"] if tag["description"]] == [OWN_TAG]


def test_what_the_last_release_offered_is_still_public(schema):
    assert set(routes_in(json.loads(read(LAST_RELEASE / "openapi.json")))) <= set(routes_in(schema))


def test_the_table_of_formats_has_every_version_that_the_code_sets():
    package = ROOT / "src/lilyflip"
    in_code = {
        path.as_posix(): int(found[1])
        for path in package.rglob("*")
        if path.suffix in (".py", ".js") and (found := re.search(r'(?:VERSION = "?|\bversion: )(\d+)', read(path)))
    }
    migrations = package / "database/migrations/versions"
    in_code[f"{migrations.as_posix()}/"] = len(list(migrations.glob("v*.py")))
    in_code[Path(weights.__file__).as_posix()] = int.from_bytes(weights.SHIPPED.read_bytes()[8:12], "little")
    rows = re.findall(r"^\|[^|]+\| (\d+) \|[^|]+\|(.+)\|$", read(ROOT / "docs/reference/storage.md"), re.MULTILINE)
    in_table = {name: int(version) for version, names in rows for name in re.findall(r"`(.+?)`", names)}
    named = {path: next((name for name in in_table if path.endswith(f"/{name}")), path) for path in in_code}
    assert {named[path]: version for path, version in in_code.items()} == in_table
