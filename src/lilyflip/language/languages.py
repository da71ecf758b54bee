"""The languages: one for each folder of locales/."""

from functools import lru_cache
from importlib import resources

ENGLISH = "en"
_LOCALES = resources.files(__package__) / "locales"


def languages() -> list[str]:
    return sorted(folder.name for folder in _LOCALES.iterdir() if (folder / "words.ftl").is_file())


@lru_cache(32)
def is_language(code: str) -> bool:
    return code in languages()
