"""The web API only grows: it takes every request that a release took, and its answers keep every field."""

import json

import pytest

from lilyflip.server.app import create_app
from support.releases import FIRST_RELEASE, LAST_RELEASE

FOR_READERS = {"title", "description", "examples", "summary", "operationId", "tags"}


def schema_of(release):
    return json.loads((release / "openapi.json").read_text(encoding="utf-8"))


def losses(old, new, both, place):
    """Each place where `new` lacks or changes what `old` had. `both` are the documents that they belong to."""
    old, new = map(followed, (old, new), both)
    if isinstance(old, dict) and isinstance(new, dict):
        asked_of_callers = "requestBody" in place
        was, now = (set(each.get("required", ())) if "properties" in each else set() for each in (old, new))
        if changed := now - was if asked_of_callers else was - now:
            yield f"{place}: required {sorted(changed)}"
        is_schema = not place.endswith("properties")
        if asked_of_callers and is_schema:
            yield from (f"{place}: new limit {key}" for key in new.keys() - old.keys() if key[:3] in ("min", "max"))
        for key, value in old.items():
            if is_schema and (key in FOR_READERS or (key == "required" and "properties" in old)):
                continue
            if key not in new:
                yield f"{place}: no {key}"
            elif key == "maxItems" and asked_of_callers and new[key] > value:
                continue
            elif key == "anyOf":
                for choice in value:
                    yield from min((list(losses(choice, each, both, f"{place} {key}")) for each in new[key]), key=len)
            elif key == "enum":
                yield from (f"{place}: no choice {choice}" for choice in value if choice not in new[key])
            else:
                yield from losses(value, new[key], both, f"{place} {key}")
    elif isinstance(old, list) and isinstance(new, list) and len(new) >= len(old):
        for before, after in zip(old, new, strict=False):
            yield from losses(before, after, both, place)
    elif old != new:
        yield f"{place}: {old} became {new}"


def followed(schema, document):
    if isinstance(schema, dict) and "$ref" in schema:
        return document["components"]["schemas"][schema["$ref"].rpartition("/")[2]] | {
            key: value for key, value in schema.items() if key != "$ref"
        }
    return schema


def all_losses(released, today):
    return list(losses(released["paths"], today["paths"], (released, today), ""))


@pytest.mark.parametrize("release", [FIRST_RELEASE, LAST_RELEASE], ids=lambda release: release.name)
def test_the_schema_only_grows(release):
    assert all_losses(schema_of(release), create_app().openapi()) == []


@pytest.mark.parametrize(
    "harm",
    [
        lambda schemas: schemas["GameView"]["properties"].pop("score"),
        lambda schemas: schemas["GameRequest"].update(required=["start"]),
        lambda schemas: schemas["GameRequest"]["properties"]["moves"].update(maxItems=60),
        lambda schemas: schemas["Level"]["enum"].remove("hard"),
    ],
)
def test_a_loss_would_be_found(harm):
    harmed = schema_of(LAST_RELEASE)
    harm(harmed["components"]["schemas"])
    assert all_losses(schema_of(LAST_RELEASE), harmed)
