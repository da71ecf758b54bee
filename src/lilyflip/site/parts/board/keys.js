/** The board's keyboard: arrows to move about, Enter or Space to pick, or a square's name typed out. */

import { listen } from "../../shell/visit.js";

const COLUMNS = "abcdefgh";
const ROWS = "12345678";
const TAKES_LETTERS = "dialog, textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range])";

/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

/** @param {string} square */
export function coordinates(square) {
  return { column: COLUMNS.indexOf(square[0]), row: ROWS.indexOf(square[1]) };
}

/** @type {(grid: Element, place: {column: number, row: number}) => HTMLElement} */
export const cellAt = (grid, { column, row }) => /** @type {HTMLElement} */ (grid.children[row].children[column]);

/**
 * @param {HTMLElement} grid
 * @param {(square: string) => void} focus
 * @param {(square: string) => void} pick
 */
export function listenForKeys(grid, focus, pick) {
  grid.addEventListener("keydown", (event) => {
    const cell = /** @type {HTMLElement} */ (event.target);
    const { square } = cell.dataset;
    if (!square || isShortcut(event)) return;
    if (event.key in STEPS) stepFrom(grid, cell, STEPS[event.key]).focus();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (!event.repeat) pick(square);
    event.preventDefault();
  });

  // A name can be typed wherever the focus is, except where letters mean something else.
  let column = "";
  listen(document, "keydown", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.key.length > 1 || isShortcut(event) || target.closest(TAKES_LETTERS)) return;
    const key = event.key.toLowerCase();
    // A menu would jump to the choice that starts with this key.
    if ((COLUMNS + ROWS).includes(key)) event.preventDefault();
    if (column && ROWS.includes(key)) {
      focus(column + key);
      pick(column + key);
    }
    column = COLUMNS.includes(key) ? key : "";
  });
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * It goes by where the squares are and not by their names, since a study page may have turned the board.
 * @param {HTMLElement} grid
 * @param {HTMLElement} cell
 * @param {[number, number]} step
 */
function stepFrom(grid, cell, [across, down]) {
  const at = [...grid.querySelectorAll(".square")].indexOf(cell);
  const onBoard = (/** @type {number} */ index) => Math.min(7, Math.max(0, index));
  return cellAt(grid, { column: onBoard((at % 8) + across), row: onBoard((at >> 3) + down) });
}
