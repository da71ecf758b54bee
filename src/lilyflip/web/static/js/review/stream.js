/** Reads a review as the server makes it, and starts again if the server goes away. */

import { pause } from "../api.js";
import { dismiss, notify } from "../parts/notices.js";

/** @typedef {import("../study/answers.js").ReviewEvent} ReviewEvent */

const RETRY_MS = 1500;
const AWAY = "Can't reach the Lilyflip server. The review will go on when it's back.";

/**
 * Yields each judged move and then the summaries. After a break, the moves come again from the first.
 * @param {object} request A game that the server has already accepted.
 * @param {AbortSignal} signal Aborting it stops the server's work too.
 */
export async function* reviewEvents(request, signal) {
  try {
    for (;;) {
      for await (const event of eventsUntilBroken(request, signal)) {
        signal.throwIfAborted();
        dismiss(AWAY);
        yield event;
        if (event.summaries) return;
      }
      signal.throwIfAborted();
      notify(AWAY);
      await pause(RETRY_MS, signal);
    }
  } finally {
    dismiss(AWAY);
  }
}

/**
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<ReviewEvent>}
 */
async function* eventsUntilBroken(request, signal) {
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch("api/v1/review", { method: "POST", headers, body: JSON.stringify(request), signal });
    if (!response.ok || !response.body) return;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const events = (unfinished + chunk.value).split("\n\n");
      unfinished = events.pop() ?? "";
      for (const event of events) yield JSON.parse(event.slice("data:".length));
    }
  } catch {
    // The caller sees a stream that ended before its summaries.
  }
}
