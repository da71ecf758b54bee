/** Tells the player when the server is slow, busy or away. */

import { dismiss, notify } from "./parts/notices.js";

const OVERDUE_MS = 2500;
const LONG_OVERDUE_MS = 8000;
const AWAY = "Can't reach the Lilyflip server. Your game is safe, and will go on when it's back.";
const SLOW = "Still waiting for the Lilyflip server. Your game is safe.";
const BUSY = "Hop is busy with other players. He'll be with you in a moment.";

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
    notify(SLOW);
  };
  try {
    return await answer;
  } finally {
    late.onabort = null;
    if (overdue.delete(answer) && !overdue.size) dismiss(SLOW);
  }
}

/** @param {boolean} isBusy */
export function sayUnavailable(isBusy) {
  dismiss(isBusy ? AWAY : BUSY);
  notify(isBusy ? BUSY : AWAY);
}

export function clearTrouble() {
  dismiss(AWAY);
  dismiss(BUSY);
}
