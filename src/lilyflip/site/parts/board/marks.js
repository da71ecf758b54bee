/** The marks that a board can show on its squares. */

/**
 * @typedef {"best" | "highlight" | "wrong" | "praised" | "dot" | "pending"} Mark
 * @typedef {Record<string, Mark>} Marks
 */

/**
 * Lights up the squares that Hop is talking about.
 * @param {string[]} squares
 * @returns {Marks}
 */
export const highlight = (squares) => Object.fromEntries(squares.map((square) => [square, "highlight"]));
