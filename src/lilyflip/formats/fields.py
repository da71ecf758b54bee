"""Makes a game of named fields, as a row of a table or a JSON object holds them."""

import re
from collections.abc import Sequence

from lilyflip.errors import quoted
from lilyflip.formats.boards import WrittenBoard, find_board, play_beside, side_in
from lilyflip.formats.headers import SIDE_WORDS, number_in, record_of, result_in
from lilyflip.formats.headings import ASIDE, NOT_PLAYED, SIDED_NAME, TURN, UNSIDED_NAME, Field, is_main
from lilyflip.formats.moves import SQUARE_NAMED, SURE_OPENING, Move, legal_from_start, squares_in
from lilyflip.formats.notes import Note
from lilyflip.formats.paste.links import split_links
from lilyflip.formats.paste.words import MOST_MOVES, MOVES_LABEL, every_move
from lilyflip.language import Message
from lilyflip.rules import Game, Square

_START = re.compile("start|init|setup|fen")
_RESULTS = {"black": "1-0", "b": "1-0", "white": "0-1", "w": "0-1", "draw": "1/2-1/2", "tie": "1/2-1/2", "": "*"}
_SIGNS: dict[float | None, str] = {1.0: "1-0", -1.0: "0-1", 0.0: "1/2-1/2"}


def is_played(field: Field, has_board: bool) -> bool:
    """Whether a field holds moves that were played, unlike a position's best moves or an id such as "a1b2"."""
    squares = squares_of(field.text)
    if NOT_PLAYED.search(field.heading) or not squares:
        return False
    if MOVES_LABEL.search(field.heading) or len(squares) > 2 * SURE_OPENING:
        return True
    return not has_board and legal_from_start(squares) > 1


def squares_of(text: str) -> list[Square]:
    """The first squares of a text that opens with a move."""
    moves = every_move(text[:MOST_MOVES])
    return squares_in(moves) if moves and moves[0].word in SQUARE_NAMED else []


def moves_field(fields: Sequence[Field]) -> int | None:
    """Which field holds the moves: one so headed, or else the longest. A field that only begins another does not."""
    held = {index: squares for index, field in enumerate(fields) if (squares := squares_of(field.text))}
    mains = [index for index, field in enumerate(fields) if is_main(field.heading)]
    labelled = [index for index in mains if MOVES_LABEL.search(fields[index].heading)]
    has_moves = any(len(held.get(index, ())) > 1 for index in mains)
    if has_moves or any(index in held or not fields[index].text for index in labelled):
        # A note or a variation is not the game, however long it is.
        held = {index: squares for index, squares in held.items() if not ASIDE.search(fields[index].heading)}
    named = [index for index in held if MOVES_LABEL.search(fields[index].heading)]
    best = max(named or held, key=lambda index: len(held[index]), default=None)
    if best is None:
        return None
    longer = [index for index in held if held[index][: len(held[best])] == held[best]]
    longer = [index for index in longer if not NOT_PLAYED.search(fields[index].heading)]
    return max([best, *longer], key=lambda index: len(held[index]))


def read(fields: Sequence[Field], moves: Sequence[Move]) -> Game:
    """The game of these moves and of the fields beside them."""
    boards = [(field, found[1]) for field in fields if (found := find_board(field.text))]
    board: WrittenBoard | None = None
    sure = False
    links = [] if moves else [link for field in fields if "://" in field.text for link in split_links(field.text)[1]]
    if links:
        board, moves, sure = links[0].board, links[0].moves, True
    elif boards:
        source, board = next((pair for pair in boards if _START.search(pair[0].key)), boards[0])
        turn = next((field for field in fields if TURN.fullmatch(field.key) and side_in(field.text)), source)
        board, sure = WrittenBoard(board.cells, board.side or side_in(turn.text)), bool(_START.search(source.key))
        fields = [field for field in fields if field not in (source, turn)]
    game = play_beside(board, moves, record_of(_headers(fields)), sure)
    winner = next((text for name, text in game.tags.items() if name.lower() == "winner"), None)
    if winner and not game.result:
        game.notes.append(Note(Message("errors/notes.unknown-winner", text=quoted(winner))))
    unsided = [field.heading for field in fields if UNSIDED_NAME.fullmatch(field.key) and field.text]
    if unsided and not (game.black or game.white):
        game.notes.append(Note(Message("errors/notes.unsided-heading", text=quoted(unsided[0]))))
    return game


def _add_winner(headers: dict[str, str], winner: str) -> None:
    """A game lost on time has a winner that its score does not tell."""
    told, result = result_in(winner), result_in(headers.get("Result", ""))
    if told and result and result.score and result.winner is not told.winner:
        headers["Score"] = headers.pop("Result")
    elif told and not result and "Result" in headers:
        headers.setdefault("Termination", headers.pop("Result"))
    headers.setdefault("Result", winner)


def _headers(fields: Sequence[Field]) -> dict[str, str]:
    headers: dict[str, str] = {}
    winner = None
    sided: dict[str, list[tuple[bool, Field]]] = {"Black": [], "White": []}
    for field in fields:
        key, text = field.key, field.text
        if name := SIDED_NAME.fullmatch(key):
            sided[SIDE_WORDS[name[2]]].append((not (name[1] or name[3]), field))
        elif key == "winner" and (result := _RESULTS.get(text.lower()) or _SIGNS.get(number_in(text))):
            winner = result
        elif key and text:
            headers[key.title() if key in ("result", "score", "variant") else re.sub(r"\W", "_", field.heading)] = text
    if winner:
        _add_winner(headers, winner)
    discs = []
    for side, found in sided.items():
        # A bare "Black" over a small number counts discs. Of several names, one headed as a name comes first.
        counts = [field for bare, field in found if bare and number_in(field.text) in range(65)]
        found.sort(key=lambda pair: (not pair[1].text, pair[0], pair[1].text.isdigit()))
        names = [field.text for _, field in found if field not in counts[:1]]
        headers |= {f"{side}{place or ''}": name for place, name in enumerate(names) if name}
        discs += [(side, int(number_in(field.text) or 0)) for field in counts[:1]]
    if len(discs) == 2 and "Score" not in headers and sum(count for _, count in discs) <= 64:
        headers["Score" if "Result" in headers else "Result"] = f"{discs[0][1]}-{discs[1][1]}"
    else:
        headers |= {f"{side}Number": str(count) for side, count in discs}
    return headers
