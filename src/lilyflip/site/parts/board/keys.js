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

/**
 * @param {HTMLElement} grid
 * @param {(square: string) => void} focus
 * @param {(square: string) => void} pick
 */
export function listenForKeys(grid, focus, pick) {
  grid.addEventListener("keydown", (event) => {
    const square = /** @type {HTMLElement} */ (event.target).dataset.square;
    if (!square || isShortcut(event)) return;
    if (event.key in STEPS) focus(stepFrom(square, STEPS[event.key]));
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
 * @param {string} square
 * @param {[number, number]} step
 */
function stepFrom(square, [across, down]) {
  const { column, row } = coordinates(square);
  const onBoard = (/** @type {number} */ index) => Math.min(7, Math.max(0, index));
  return COLUMNS[onBoard(column + across)] + ROWS[onBoard(row + down)];
}
