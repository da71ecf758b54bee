"""Undoing an import. The browser removes its bundles, and this removes what only looking at its games has added."""

from lilyflip.history.entries import Study
from lilyflip.history.saved_games import CostsDigest, GameAssessment, GameDigest, IdeasDigest, MistakesDigest, shelf_of
from lilyflip.history.shelves import History


def forget_what_followed(history: History) -> None:
    """A review, a deletion or Hop's findings go with the game. A game that has been played on stays."""
    kinds: list[type[GameAssessment]] = [MistakesDigest, IdeasDigest, CostsDigest]
    history.require(GameDigest.kind, Study.kind, *(kind.kind for kind in kinds))
    brought, own = history.apart(GameDigest)
    steps = {(each.game, each.changed): each.step for each in sorted(brought, key=lambda each: each.step)}
    followed = {each.id for each in own if each.step > steps.get((each.game, each.changed), each.step)}
    staying = [each for each in own if each.id not in followed]
    games, courses = {each.game for each in staying}, {each.about for each in staying}
    # Erasing took the player's own copy too, so its mark stays.
    doomed = [each for each in own if each.id in followed and not (each.state == "erased" and each.game in games)]
    findings = [each for kind in kinds for each in history.apart(kind)[1]]
    about = {each.about for each in brought} - courses
    gone: list[GameDigest | GameAssessment] = [*doomed, *(each for each in findings if each.about in about)]
    history.require(*(shelf_of(each.game) for each in gone))
    for game in {each.game for each in brought} - games:
        history.give_up(shelf_of(game))
    for each in gone:
        history.drop(each.shelf, each.id)
        history.drop(shelf_of(each.game), each.id)

    studies, own_studies = history.apart(Study)
    saves = {(each.subject, each.saved): each.step for each in studies}
    for study in own_studies:
        if study.step > saves.get((study.subject, study.saved), study.step):
            history.drop(study.shelf, study.id)
