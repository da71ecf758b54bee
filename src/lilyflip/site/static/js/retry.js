/** Sends a request, and when the server is slow, busy or away, says so and waits before the next try. */

import { dismiss, notify } from "./parts/notices.js";
import { pause } from "./tasks.js";

const OVERDUE_MS = 2500;
const RETRY_MS = 1500;
const LONGEST_WAIT_MS = 30_000;
const AWAY = "Can't reach the Lilyflip server. Your game is safe, and will go on when it's back.";
const SLOW = "Still waiting for the Lilyflip server. Your game is safe.";
const BUSY = "Hop is busy with other players. He'll be with you in a moment.";

/** @type {Set<AbortSignal>} One for each request that has waited too long. */
const overdue = new Set();

/**
 * One try, with a notice for as long as it is overdue. Null if the server cannot be reached.
 * @param {string} path
 * @param {object} request
 * @param {AbortSignal} signal
 */
export async function send(path, request, signal) {
  const headers = { "Content-Type": "application/json" };
  const late = AbortSignal.timeout(OVERDUE_MS);
  late.onabort = () => {
    overdue.add(late);
    dismiss(AWAY);
    notify(SLOW);
  };
  const options = { method: "POST", headers, body: JSON.stringify(request), signal };
  const response = await fetch(`api/v1/${path}`, options).catch(() => null);
  late.onabort = null;
  if (overdue.delete(late) && !overdue.size) dismiss(SLOW);
  return response;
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
