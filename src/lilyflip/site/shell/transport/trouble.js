/** Tells the player when the service is slow, busy or away. */

import { dismiss, notify } from "../notices.js";
import { text } from "../words.js";
import { carrier } from "./transport.js";

const OVERDUE_MS = 2500;
const LONG_OVERDUE_MS = 8000;
const AWAY = "pages/shared.server.away";
const SLOW = "pages/shared.server.slow";
const BUSY = "pages/shared.server.busy";

/** @param {string} key */
const report = (key) => notify(text(key, { place: carrier.place }), { name: key });

/** @type {Set<Promise<unknown>>} */
const overdue = new Set();

/**
 * Shows a notice for as long as an answer is overdue.
 * @template View
 * @param {Promise<View>} answer
 * @param {boolean} [isLong] Whether it takes seconds at the best of times.
 */
export async function sayIfOverdue(answer, isLong = false) {
  const late = AbortSignal.timeout(isLong ? LONG_OVERDUE_MS : OVERDUE_MS);
  late.onabort = () => {
    overdue.add(answer);
    clearTrouble();
    report(SLOW);
  };
  try {
    return await answer;
  } finally {
    late.onabort = null;
    if (overdue.delete(answer) && !overdue.size) dismiss(SLOW);
  }
}

/** @type {Set<Promise<unknown>>} */
const awaited = new Set();

addEventListener("leave", () => {
  awaited.clear();
  document.documentElement.removeAttribute("data-waiting");
});

/**
 * Marks the page while a player waits for an answer. If that lasts, hop.css puts dots in Hop's bubble.
 * @template View
 * @param {Promise<View>} answer
 */
export async function showWaiting(answer) {
  document.documentElement.toggleAttribute("data-waiting", awaited.add(answer).size > 0);
  try {
    return await answer;
  } finally {
    awaited.delete(answer);
    document.documentElement.toggleAttribute("data-waiting", awaited.size > 0);
  }
}

/** @param {boolean} isBusy */
export function sayUnavailable(isBusy) {
  dismiss(isBusy ? AWAY : BUSY);
  report(isBusy ? BUSY : AWAY);
}

export function clearTrouble() {
  dismiss(AWAY);
  dismiss(BUSY);
}
