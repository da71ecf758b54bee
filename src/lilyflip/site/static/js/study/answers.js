/**
 * What the server says to the review and the analysis board. docs/reference/api.md describes each field.
 *
 * @typedef {import("../api.js").Color} Color
 * @typedef {{views: import("../api.js").GameView[]}} LineView
 * @typedef {{move: string, score: number, exact: boolean, line: string[]}} Value
 * @typedef {{values: Value[], text: string}} Values
 * @typedef {{accepted: boolean, text: string, squares: string[]}} Attempt
 *
 * @typedef {object} JudgedMove
 * @property {number} number
 * @property {Color} color
 * @property {string} move
 * @property {string} best
 * @property {"forced" | "best" | "good" | "slip" | "mistake" | "blunder"} verdict
 * @property {number} score
 * @property {boolean} exact
 * @property {number} chance_before
 * @property {number} chance_after
 * @property {string} text
 * @property {string[]} squares
 * @property {string[]} line
 * @property {string} better_text
 * @property {string[]} fine
 * @property {string | null} topic
 *
 * @typedef {object} Summary
 * @property {number[]} turning_points
 * @property {{number: number, text: string, squares: string[]} | null} praise
 * @property {number | null} accuracy
 * @property {string} text
 *
 * @typedef {{move?: JudgedMove, summaries?: Record<Color, Summary>}} ReviewEvent
 *
 * @typedef {object} FoundGame
 * @property {number} number
 * @property {string} start
 * @property {string[]} moves
 * @property {boolean} xot
 * @property {string | null} black
 * @property {string | null} white
 * @property {string | null} result
 * @property {string[]} notes
 * @property {string | null} error
 *
 * @typedef {{games: FoundGame[], more: boolean}} FoundGames
 */

export {};
