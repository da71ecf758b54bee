/** What the server says to the lessons. docs/lessons.md describes each field. */

import { Refusal } from "../api.js";
import { currentLook } from "../look.js";
import { send, stopWaiting, waitToRetry } from "../retry.js";

/**
 * @typedef {import("../api.js").Color} Color
 * @typedef {{discs: Record<string, Color>, score: Record<Color, number>, last: string | null, text: string}} Board
 * @typedef {{board: Board, legal: Record<string, string[]>, squares: string[], offers_pass: boolean, solution: string}} Task
 * @typedef {{id: string, title: string, moral: string, tasks: Task[]}} Lesson
 * @typedef {{right: boolean, text: string, squares: string[], steps: Board[]}} Marking
 * @typedef {{lessons: {lessons: Lesson[]}, "lessons/try": Marking}} Routes
 */

const PATIENCE_MS = 20_000;

/**
 * Asks until there is an answer, or `signal` is aborted.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {object} details
 * @param {AbortSignal} signal
 * @param {() => void} onAway
 * @returns {Promise<Routes[Route]>}
 */
export async function askTeacher(route, details, signal, onAway) {
  for (;;) {
    const patience = AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]);
    const response = await send(route, { ...details, look: currentLook() }, patience);
    const refused = response?.status === 422;
    const content = response?.ok || refused ? await response?.json().catch(() => null) : null;
    signal.throwIfAborted();
    if (content) {
      stopWaiting();
      if (refused) throw new Refusal(content.detail);
      return content;
    }
    onAway();
    await waitToRetry(response, signal);
  }
}
