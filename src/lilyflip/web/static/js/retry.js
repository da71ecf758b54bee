/** Sends a request, and when the server is busy or away, says so and waits before the next try. */

import { dismiss, notify } from "./parts/notices.js";

const RETRY_MS = 1500;
const LONGEST_WAIT_MS = 30_000;
const AWAY = "Can't reach the Lilyflip server. Your game is safe, and will go on when it's back.";
const BUSY = "Hop is busy with other players. He'll be with you in a moment.";

/**
 * One try. Null if the server cannot be reached.
 * @param {string} path
 * @param {object} request
 * @param {AbortSignal} signal
 */
export function send(path, request, signal) {
  const headers = { "Content-Type": "application/json" };
  return fetch(`api/v1/${path}`, { method: "POST", headers, body: JSON.stringify(request), signal }).catch(() => null);
}

/**
 * Waits, unless `signal` is aborted first.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/**
 * Says why there was no answer, and waits as long as the server asked.
 * @param {Response | null} response
 * @param {AbortSignal} signal
 */
export async function waitToRetry(response, signal) {
  const asked = response?.status === 503 ? 1000 * Number(response.headers.get("Retry-After")) : 0;
  dismiss(asked > 0 ? AWAY : BUSY);
  notify(asked > 0 ? BUSY : AWAY);
  // At random, so that a classroom turned away together does not come back together.
  await pause(asked > 0 ? Math.min(asked, LONGEST_WAIT_MS) * (1 + Math.random() / 2) : RETRY_MS, signal);
}

export function stopWaiting() {
  dismiss(AWAY);
  dismiss(BUSY);
}
