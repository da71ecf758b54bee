/** The puzzles' routes. docs/reference/api.md describes each field. */

/**
 * @typedef {import("../api.js").GameView} GameView
 * @typedef {{position: string, played: string, scoring: string}} OwnMistake
 * @typedef {{id: string, puzzle: OwnMistake}} FoundMistake
 * @typedef {{text: string, squares: string[]}} Hint
 *
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string | OwnMistake} puzzle
 * @property {string} title
 * @property {number | null} difficulty
 * @property {number} fair
 * @property {string} scoring
 * @property {string} text
 * @property {Hint} hint
 * @property {GameView} view
 *
 * @typedef {object} Try
 * @property {"illegal" | "wrong" | "right" | "solved"} outcome
 * @property {string} text
 * @property {string[]} squares
 * @property {GameView[]} steps
 * @property {string | null} goal
 * @property {Hint | null} hint
 */

export {};
