/** The carrier that is a Lilyflip server. */

import { Refusal, Unavailable } from "../tasks.js";
import { top } from "../words.js";

/** @returns {never} */
function unavailable() {
  throw new Unavailable();
}

/** @type {import("./transport.js").Carrier} */
export const carrier = {
  place: "server",
  patienceMs: 60_000,

  async ready() {},

  async call(operation, request, signal) {
    return (await post(operation, request, signal)).json().catch(unavailable);
  },

  async *stream(operation, request, signal) {
    const body = (await post(operation, request, signal)).body ?? unavailable();
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    try {
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        const events = (unfinished + chunk.value).split("\n\n");
        unfinished = events.pop() ?? "";
        // The others are comments, which keep a quiet connection open.
        for (const event of events) if (event.startsWith("data:")) yield JSON.parse(event.slice("data:".length));
      }
    } catch {
      unavailable();
    }
  },
};

/**
 * Anything but Lilyflip's yes or no, such as a proxy's error page, counts as no answer.
 * @param {string} operation
 * @param {object} request
 * @param {AbortSignal} signal
 */
async function post(operation, request, signal) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(request), signal };
  const response = await fetch(`${top}api/v1/${operation}`, options).catch(unavailable);
  if (response.ok) return response;
  if ([413, 422].includes(response.status)) throw new Refusal((await response.json().catch(unavailable)).detail);
  throw new Unavailable(response.status === 503 ? 1000 * Number(response.headers.get("Retry-After")) : 0);
}
