/** Draws a round's games: each a board, with its players, their counts, and whose turn it is or who has won. */

import { find, setData } from "../../parts/dom.js";
import { fill, make, setChildren, token } from "../../parts/elements.js";
import { SIDES } from "../../shell/history/games.js";
import { nameOf } from "../../shell/players/roster.js";
import { labels, text } from "../../shell/words.js";

/**
 * @typedef {import("service").RoundsView} RoundsView
 * @typedef {import("service").PairedBoard} Board
 * @typedef {import("service").Color} Color
 */

/** @type {(view: RoundsView, board: Board, side: Color) => string} */
export function nameAt({ pupils }, board, side) {
  if (!board[side]) {
    const name = text("pages/shared.level", { level: String(board.level) });
    return board.is_hop ? text("pages/round.hop", { name }) : name;
  }
  const pupil = pupils.find(({ id }) => id === board[side]);
  return pupil ? nameOf(pupil) : text("pages/round.removed");
}

/** @type {(view: RoundsView, board: Board) => string} */
function standingOf(view, board) {
  const { result, turn, moves } = board;
  /** @param {Color} side */
  const about = (side) => ({ side, person: "named", name: nameAt(view, board, side) });
  if (!result)
    return turn && moves.length ? text("pages/shared.standing.turn", about(turn)) : text("pages/round.fresh");
  return labels(
    result.winner === "draw" ? text("pages/round.draw") : text("pages/round.won", about(result.winner)),
    result.is_helped && text("pages/round.helped"),
  );
}

/** @type {(view: RoundsView, board: Board, side: Color) => HTMLElement} */
function plateOf(view, board, side) {
  const { result, counts, turn, moves } = board;
  const count = (board.is_entered ? result?.discs : counts)?.[SIDES.indexOf(side)];
  const name = make("bdi", "short-name", nameAt(view, board, side));
  const plate = make("span", "plate", token(side), name, " ", make("b", "", String(count ?? "")), " ");
  setData(plate, "active", turn === side && moves.length > 0);
  setData(plate, "winner", result?.winner === side);
  return plate;
}

/** @param {Board} board */
function diagramOf({ discs, moves }) {
  /** @param {string} name */
  function squareAt(name) {
    const square = make("span", "square");
    if (discs[name]) square.appendChild(make("span", "disc")).dataset.color = discs[name];
    setData(square, "last", name === moves.at(-1));
    return square;
  }
  const rows = [..."12345678"].map((row) =>
    make("span", "row", ...[..."abcdefgh"].map((file) => squareAt(file + row))),
  );
  return make("span", "board", make("span", "water", ...rows));
}

/** @type {(place: HTMLElement, view: RoundsView, board: Board, heading?: string) => void} */
export function drawBoard(place, view, board, heading = "") {
  const [black, white] = SIDES.map((side) => plateOf(view, board, side));
  const standing = make("span", "round-standing", make("b", "", heading), " ", standingOf(view, board), " ");
  setData(place, "over", Boolean(board.result));
  setChildren(place, standing, black, diagramOf(board), white);
}

/** @type {(view: RoundsView, open: (number: number) => void) => void} Boards count from 1. */
export function drawBoards(view, open) {
  fill(find("#round-boards"), view.boards, "button", (button, board) => {
    const number = view.boards.indexOf(board) + 1;
    Object.assign(button, { type: "button", onclick: () => open(number) });
    drawBoard(button, view, board, String(number));
  });
}
