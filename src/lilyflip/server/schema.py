"""Marks the routes that are the pages' own in the API's schema. All others are public, and stand in the manual."""

from fnmatch import fnmatchcase
from typing import Any

from fastapi import FastAPI

from lilyflip.server.routes import PREFIX

OWN_TAG = "pages-only"
OWN_ROUTES = (
    "/coach/ahead",
    "/coach/notice",
    "/counting/*",
    "/history/*",
    "/import/*",
    "/index/*",
    "/sheet",
    "/studies/*",
    "/worksheet",
    "/groups/join",
    "/groups/*/boards",
    "/groups/*/codes",
    "/groups/*/history",
    "/groups/*/invitation",
    "/groups/*/names",
    "/groups/*/rounds*",
    "/groups/*/spreadsheet",
    "/groups/*/table",
    "/groups/*/work*",
)
_MEANING = "For Lilyflip's own pages, and not for other programs. Any release may change or remove these routes."


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The pages' own routes stay in it, because the scripts' types are made from it."""
        schema = super().openapi()
        schema["tags"] = [{"name": OWN_TAG, "description": _MEANING}]
        for path, methods in schema["paths"].items():
            if any(fnmatchcase(path, PREFIX + pattern) for pattern in OWN_ROUTES):
                for route in methods.values():
                    route["tags"] = [OWN_TAG]
        return schema
