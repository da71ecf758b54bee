/** A sheet's 64 numbers, row by row with 0 for none, and their text in an address. */

/** @typedef {number[]} Grid */

export const HIGHEST = 99;
export const SQUARES = [..."12345678"].flatMap((digit) => [..."abcdefgh"].map((letter) => letter + digit));
/** @type {Grid} */
export const BLANK = SQUARES.map(() => 0);

/** @type {(grid: Grid, square: string) => number} */
export const numberOn = (grid, square) => grid[SQUARES.indexOf(square)];

/** @type {(grid: Grid, square: string, number: number) => Grid} */
export const written = (grid, square, number) => grid.map((old, index) => (SQUARES[index] === square ? number : old));

/** @param {Grid} grid */
export const gridText = (grid) => grid.map((number) => number || "").join("-");

/**
 * @param {string} text As `gridText` gives it. An app that takes the last dashes for punctuation does no harm.
 * @returns {Grid | undefined} Unless it is damaged.
 */
export function readGrid(text) {
  const cells = text.split("-");
  if (cells.length > SQUARES.length || !cells.every((cell) => /^\d{0,2}$/.test(cell))) return undefined;
  return BLANK.map((_, index) => Number(cells[index] ?? 0));
}
