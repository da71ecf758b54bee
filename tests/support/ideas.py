"""Asks the coach and the naive checker the same question, and asserts that they agree."""

from lilyflip import Square
from lilyflip.ideas.parts.choices import Choice
from lilyflip.coach.facts import cautions, circumstances
from lilyflip.coach.facts.comparison import Comparison
from lilyflip.coach.facts.faults import FINDERS, unexplained
from lilyflip.coach.facts.ideas import corners, diagonals, edges, endings, frontier, mobility, safe_discs
from support.fact_checker import REASONS, check_wording, claim_in
from support.naive.faults import FAULTS, IDEAS
from support.naive.moves import Move
from support.naive.pairs import Pair
from support.naive.proofs import check_proof
from support.naive.rules import read

PREDICATES = (
    *(corners.corner, corners.wins_corner, corners.guards_corner, corners.keeps_clear, corners.trade),
    *(mobility.forces_pass, mobility.fewest_replies, mobility.few_flips, mobility.most_choices),
    *(frontier.quiet, frontier.opens_little, frontier.one_flip, safe_discs.stable, safe_discs.safe_beside),
    *(edges.safe_edge, edges.wedge, edges.attacks_unbalanced, endings.parity, endings.swindle),
    *(diagonals.holds_diagonal, diagonals.cuts_diagonal, diagonals.stoner_trap),
    *(circumstances.only_move, circumstances.placing, circumstances.first_move, circumstances.lookahead),
    *(cautions.exception, cautions.sacrifice),
)


def merits_of(position, line):
    """The facts about the first move of a line. Both find the same kinds, and each fact and proof is true."""
    choice, move = _followed(position, line)
    facts = [fact for predicate in PREDICATES if (fact := predicate(choice))]
    truths = {kind: list(reason(move)) for kind, reason in REASONS.items()}
    assert {fact.kind for fact in facts} == {kind for kind in truths if truths[kind]}
    for fact in facts:
        _check(fact, fact.message("hint", position), truths[fact.kind], move)
    return facts


def faults_of(position, line, better_line, solved=False):
    """As merits_of, for the faults of a move beside a better one. The last is the one for when no idea explains it."""
    (choice, move), (better_choice, better) = _followed(position, line), _followed(position, better_line)
    moves, pair = Comparison(choice, better_choice, exact=solved), Pair(move, better, solved)
    flaws = [flaw for finder in FINDERS for flaw in finder(moves)]
    truths = {kind: list(fault(pair)) for kind, fault in FAULTS.items()}
    assert {flaw.fact.kind for flaw in flaws} == {kind for kind in IDEAS if truths[kind]}
    for flaw in flaws:
        check_proof(flaw.cure, better)
        if merit := flaw.merit:
            _check(merit, merit.message("hint", position), list(REASONS[merit.kind](better)), better)
        else:
            check_wording(flaw.fact.message("avoided", position, choice.move))
    facts = [*(flaw.fact for flaw in flaws), unexplained(moves)]
    for fact in facts:
        _check(fact, fact.message("fault", position, choice.move), truths[fact.kind], move)
    return facts


def _followed(position, line):
    return Choice(position, tuple(map(Square.parse, line))), Move(*read(position), line)


def _check(fact, message, truths, move):
    assert claim_in(message) in truths, message
    check_wording(message)
    if fact.proof:
        check_proof(fact.proof, move)
