/** What the player has learned, for Hop to keep his words to. */

import { consult } from "./consult.js";

/** @typedef {{knows: string[], lately: string[]}} Learned */

/**
 * @param {AbortSignal} signal
 * @param {() => void} [onAway]
 * @returns {Promise<Learned>}
 */
export async function askLearned(signal, onAway) {
  const { done, lately } = await consult("history/lessons", {}, signal, { onAway });
  return { knows: done, lately };
}
