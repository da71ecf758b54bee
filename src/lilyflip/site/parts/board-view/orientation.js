/** The eight ways in which a board can lie: mirrored left to right or not, and then turned clockwise. */

import { coordinates } from "../board/keys.js";
import { find } from "../dom.js";

/** @typedef {{quarters: number, isMirrored: boolean}} Orientation */

/**
 * The place of a square on the screen, by the name that the place has on a board that lies as usual.
 * @type {(square: string, orientation: Orientation) => string}
 */
export function placeOf(square, { quarters, isMirrored }) {
  let { column, row } = coordinates(square);
  if (isMirrored) column = 7 - column;
  for (let turns = 0; turns < quarters; turns++) [column, row] = [7 - row, column];
  return "abcdefgh"[column] + (row + 1);
}

/** @type {(orientation: Orientation) => Orientation} */
export const turned = ({ quarters, isMirrored }) => ({ quarters: (quarters + 1) % 4, isMirrored });

/** @type {(orientation: Orientation) => Orientation} Left and right change places on the screen, however it lies. */
export const mirrored = ({ quarters, isMirrored }) => ({ quarters: (4 - quarters) % 4, isMirrored: !isMirrored });

/**
 * Moves the squares themselves, so that the arrow keys and a screen reader follow, and all stays upright.
 * @param {HTMLElement} board
 * @param {Orientation} orientation
 */
export function layOut(board, orientation) {
  const rows = board.querySelectorAll(".row");
  const cells = [.../** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-square]"))];
  const placed = new Map(cells.map((cell) => [placeOf(String(cell.dataset.square), orientation), cell]));
  if (placed.get("a1") === cells[0] && placed.get("b1") === cells[1]) return;
  for (const [place, cell] of [...placed].sort(([a], [b]) => a.localeCompare(b, "en"))) {
    rows[coordinates(place).row].append(cell);
  }
  // After a quarter turn the letters run down the side.
  const [across, down] = orientation.quarters % 2 ? [1, 0] : [0, 1];
  const nameAt = (/** @type {string} */ place) => String(placed.get(place)?.dataset.square);
  for (const [index, letter] of [..."abcdefgh"].entries()) {
    find(".columns", board).children[index].textContent = nameAt(`${letter}1`)[across];
    find(".rows", board).children[index].textContent = nameAt(`a${index + 1}`)[down];
  }
}
