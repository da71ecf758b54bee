/** Reads a review as the server makes it, and starts again if the server goes away. */

import { send, stopWaiting, waitToRetry } from "../retry.js";

/** @typedef {import("../study/answers.js").ReviewEvent} ReviewEvent */

/**
 * Yields each judged move and then the summaries. After a break, the moves come again from the first.
 * @param {object} request A game that the server has already accepted.
 * @param {AbortSignal} signal Aborting it stops the server's work too.
 */
export async function* reviewEvents(request, signal) {
  try {
    for (;;) {
      const response = await send("review", request, signal);
      for await (const event of eventsUntilBroken(response)) {
        signal.throwIfAborted();
        stopWaiting();
        yield event;
        if (event.summaries) return;
      }
      signal.throwIfAborted();
      await waitToRetry(response, signal);
    }
  } finally {
    stopWaiting();
  }
}

/**
 * @param {Response | null} response
 * @returns {AsyncGenerator<ReviewEvent>}
 */
async function* eventsUntilBroken(response) {
  if (!response?.ok || !response.body) return;
  try {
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
