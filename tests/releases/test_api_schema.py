"""The web API only grows: it takes every request that the last release took, and its answers keep every field."""

import json

import pytest

from lilyflip.server.app import create_app
from support.releases import LAST_RELEASE

RELEASED = json.loads((LAST_RELEASE / "openapi.json").read_text(encoding="utf-8"))
FOR_READERS = {"title", "description", "examples", "summary", "operationId", "tags"}


def losses(old, new, today, place):
    """Each place where `new` lacks or changes what `old` had. `today` is the document that `new` belongs to."""
    old, new = followed(old, RELEASED), followed(new, today)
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
                    yield from min((list(losses(choice, each, today, f"{place} {key}")) for each in new[key]), key=len)
            elif key == "enum":
                yield from (f"{place}: no choice {choice}" for choice in value if choice not in new[key])
            else:
                yield from losses(value, new[key], today, f"{place} {key}")
    elif isinstance(old, list) and isinstance(new, list) and len(new) >= len(old):
        for before, after in zip(old, new, strict=False):
            yield from losses(before, after, today, place)
    elif old != new:
        yield f"{place}: {old} became {new}"


def followed(schema, document):
    if isinstance(schema, dict) and "$ref" in schema:
        return document["components"]["schemas"][schema["$ref"].rpartition("/")[2]] | {
            key: value for key, value in schema.items() if key != "$ref"
        }
    return schema


def test_the_schema_only_grows():
    today = create_app().openapi()
    assert list(losses(RELEASED["paths"], today["paths"], today, "")) == []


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
    harmed = json.loads(json.dumps(RELEASED))
    harm(harmed["components"]["schemas"])
    assert list(losses(RELEASED["paths"], harmed["paths"], harmed, ""))
