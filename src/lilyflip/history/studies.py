"""The saved studies of a history."""

from dataclasses import replace

from lilyflip.history.deeds import ChangeStudy
from lilyflip.history.entries import Deed, Study, by_subject, following, is_expired
from lilyflip.history.shelves import History


def all_studies(history: History) -> dict[str, Study]:
    """By the name that a link uses, the latest first. One that was changed on two devices is there twice."""
    found: dict[str, Study] = {}
    for subject, versions in by_subject(history.read(Study)).items():
        different = {each.fragment: each for each in reversed(versions) if each.state != "erased"}
        found |= {subject if each is versions[0] else f"{subject}.{each.id}": each for each in different.values()}
    return dict(sorted(found.items(), key=lambda item: item[1].saved, reverse=True))


def change_study(history: History, deed: ChangeStudy) -> None:
    before = all_studies(history).get(deed.study)
    if any(
        each.has_seen({deed.writer: deed.count}) for each in history.read(Study) if deed.study.startswith(each.subject)
    ):
        return
    if deed.kind == "save-study" and any(each.has_seen({deed.id: 1}) for each in history.read(Study)):
        return
    if deed.kind == "save-study":
        subject, seen = before.subject if before else deed.study, {deed.writer: deed.count}
        study = Study(
            id=deed.id, at=deed.at, subject=subject, seen=seen, name=deed.name, fragment=deed.fragment, saved=deed.at
        )
        versions = (each for each in all_studies(history).values() if each.subject == subject)
        base = before if deed.base is None else next((each for each in versions if each.fragment == deed.base), None)
        history.add(_following(history, base, study, deed) if base else replace(study, seen={deed.id: 1}))
    elif before:
        state = "deleted" if deed.kind == "delete-study" else "kept"
        history.add(_following(history, before, replace(before, state=state), deed))  # type: ignore[arg-type]


def empty_bin(history: History, deed: Deed) -> None:
    for versions in by_subject(history.read(Study)).values():
        if all(each.state == "deleted" and is_expired(each.at, deed.at) for each in versions):
            history.add(following(versions[0], replace(versions[0], state="erased", name="", fragment=""), deed))


def _following(history: History, before: Study, after: Study, deed: Deed) -> Study:
    twins = [each for each in history.read(Study) if (each.subject, each.fragment) == (before.subject, before.fragment)]
    return following(before, after, deed, twins)
