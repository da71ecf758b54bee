/** A position that is being set up, as text. Any arrangement is allowed: the server says what can be played from it. */

/** @typedef {import("service").Color} Color */

const SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));
const LETTERS = { black: "X", white: "O", empty: "-" };

/** @type {(letter: string) => Color} */
const colorOf = (letter) => (letter === LETTERS.black ? "black" : "white");

/** @param {string} text */
export const isDraft = (text) => /^[XO-]{64}[XO]$/.test(text);

/**
 * @param {Record<string, Color>} discs
 * @param {Color} turn
 */
export const draftOf = (discs, turn) =>
  SQUARES.map((square) => LETTERS[discs[square] ?? "empty"]).join("") + LETTERS[turn];

/** @param {string} draft */
export function discsIn(draft) {
  const filled = SQUARES.flatMap((square, at) => (draft[at] === LETTERS.empty ? [] : [[square, colorOf(draft[at])]]));
  return /** @type {Record<string, Color>} */ (Object.fromEntries(filled));
}

/** @param {string} draft */
export const turnIn = (draft) => colorOf(draft[SQUARES.length]);

/**
 * Painting a piece with its own colour takes it off.
 * @param {string} draft
 * @param {string} square
 * @param {Color | "empty"} brush
 */
export function paint(draft, square, brush) {
  const discs = discsIn(draft);
  if (brush === "empty" || brush === discs[square]) delete discs[square];
  else discs[square] = brush;
  return draftOf(discs, turnIn(draft));
}
