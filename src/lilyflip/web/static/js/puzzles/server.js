/** The puzzles' routes. docs/api.md describes each field. */

import { Refusal } from "../api.js";
import { send, stopWaiting, waitToRetry } from "../retry.js";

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
 *
 * @typedef {{next: Puzzle, try: Try, mistakes: {mistakes: FoundMistake[]}}} Routes
 */

const PATIENCE_MS = 60_000;

/**
 * Asks until there is an answer, as `ask` in api.js does.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @param {() => void} [onAway]
 * @returns {Promise<Routes[Route]>}
 */
export async function askPuzzles(route, request, signal, onAway) {
  for (;;) {
    const patience = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    const response = await send(`puzzles/${route}`, request, patience);
    const refused = response?.status === 422 || response?.status === 413;
    const content = response?.ok || refused ? await response?.json().catch(() => null) : null;
    signal.throwIfAborted();
    if (content) {
      stopWaiting();
      if (refused) throw new Refusal(content.detail);
      return content;
    }
    onAway?.();
    await waitToRetry(response, signal);
  }
}
