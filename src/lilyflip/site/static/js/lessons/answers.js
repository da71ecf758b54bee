/** What the server says to the lessons. docs/reference/api.md describes each field. */

/**
 * @typedef {import("../api.js").Color} Color
 * @typedef {{discs: Record<string, Color>, score: Record<Color, number>, last: string | null, text: string}} Board
 * @typedef {{board: Board, legal: Record<string, string[]>, squares: string[], offers_pass: boolean, solution: string}} Task
 * @typedef {{id: string, title: string, moral: string, tasks: Task[]}} Lesson
 * @typedef {{right: boolean, text: string, squares: string[], steps: Board[], reminder: string | null}} Marking
 */

export {};
