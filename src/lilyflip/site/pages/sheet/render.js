/** Draws the score sheet from its state. */

import { drawNumbers } from "../../parts/board-view/move-numbers.js";
import { enable, find } from "../../parts/dom.js";
import { drawChips, make, setChildren } from "../../parts/elements.js";
import { sentences, text } from "../../shell/words.js";
import { HIGHEST, numberOn, SQUARES } from "./grid.js";

/**
 * @typedef {import("./main.js").State} State
 * @typedef {import("service").SheetView} SheetView
 * @typedef {{review: (game: import("service").SheetGame) => void, repair: () => void}} Actions
 */

/**
 * @param {import("../../parts/board/board.js").Board} board
 * @param {State} state
 * @param {Actions} actions
 */
export function render(board, state, actions) {
  const { grid, way, next, cursor, earlier, answer, isPending } = state;
  const view = answer?.content;
  const suspects = view?.fault && !isPending ? view.suspects : [];
  /** @type {import("../../parts/board/marks.js").Marks} */
  const marks = Object.fromEntries(suspects.map((square) => [square, "wrong"]));
  if (way === "type") marks[cursor] = "highlight";
  board.render({ discs: discsOf(state), marks });
  drawNumbers(find(".board"), Object.fromEntries(SQUARES.map((square, index) => [square, grid[index]])));
  /** @type {HTMLInputElement} */ (find(`[name=way][value=${way}]`)).checked = true;
  find("#counter").hidden = way !== "tap";
  find("#keypad").hidden = way !== "type";
  setChildren(find("#next"), text("pages/sheet.next", { number: next }));
  enable(find("#lower"), next > 1);
  enable(find("#higher"), next < HIGHEST);
  enable(find("#undo"), earlier.length > 0);
  enable(find("#clear"), grid.some(Boolean));
  drawStanding(state, actions);
  drawRepairs(isPending || (view?.fault && !state.isRepairing) ? undefined : view, actions);
}

/**
 * Until the next answer, the last one still colours the squares that have not changed.
 * @param {State} state
 */
function discsOf({ grid, answer }) {
  if (!answer) return {};
  const isSame = (/** @type {string} */ square) => numberOn(grid, square) === numberOn(answer.request.numbers, square);
  return Object.fromEntries(Object.entries(answer.content.discs).filter(([square]) => isSame(square)));
}

/** @type {(state: State, actions: Actions) => void} */
function drawStanding(state, { review, repair }) {
  const view = state.answer?.content;
  const go = find("#go");
  setChildren(find("#standing"), standingOf(state));
  go.hidden = !view || !state.grid.some(Boolean);
  setChildren(go, text(view?.fault ? "pages/sheet.repair" : "pages/sheet.review"));
  enable(go, !state.isPending);
  go.onclick = () => view && !state.isPending && (view.fault ? repair() : review(view.legal));
}

/** @param {State} state */
function standingOf({ grid, way, taken, answer, isPending, isLate, isRepairing }) {
  if (taken) return text("pages/sheet.taken", { square: taken, number: numberOn(grid, taken) });
  if (!grid.some(Boolean)) return text(way === "tap" ? "pages/sheet.begin.tap" : "pages/sheet.begin.type");
  if (!answer || isLate || (isPending && isRepairing)) return text("pages/board-page.waiting");
  const { fault, legal } = answer.content;
  if (fault) return text("pages/sheet.fault", { fault });
  return text("pages/sheet.legal", { outcome: legal.outcome });
}

/** @type {(view: SheetView | undefined, actions: Actions) => void} */
function drawRepairs(view, { review }) {
  find("#repairs").hidden = !view || !(view.fault || view.repairs.length);
  if (!view) return;
  const { repairs, complete, legal, fault } = view;
  const count = repairs.length;
  const note = count ? text("pages/sheet.repairs.found", { count }) : text("pages/sheet.repairs.none");
  setChildren(find("#repairs-note"), sentences(note, count > 0 && !complete && text("pages/sheet.repairs.unsure")));
  const rows = repairs.map((game) => ({
    label: [...game.changes.flatMap((change) => [make("span", "", change), " "]), make("b", "", game.outcome)],
    run: () => review(game),
  }));
  drawChips(find("#readings"), rows);
  const part = Object.assign(find("#legal-part"), { hidden: !fault || !legal.moves.length });
  part.onclick = () => review(legal);
  setChildren(part, text("pages/sheet.legal-part", { count: legal.moves.length }));
}
