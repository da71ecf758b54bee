/**
 * The one way to reach the service: `call` and `stream`, which throw a `Refusal` or `Unavailable`. This carrier is the
 * server, and no other script knows that.
 */

import { Refusal } from "./tasks.js";

/** @typedef {import("service").paths} Paths */

/** @typedef {{[Path in keyof Paths]: Paths[Path] extends {post: {}} ? Path : never}[keyof Paths]} PostedPath */

/** @typedef {PostedPath extends `/api/v1/${infer Name}` ? Name : never} Operation */

/**
 * @template {Operation} Name
 * @typedef {Paths[`/api/v1/${Name}`]["post"]["requestBody"]["content"]["application/json"]} RequestOf
 */

/**
 * @template {Operation} Name
 * @typedef {Paths[`/api/v1/${Name}`]["post"]["responses"][200]["content"]} ContentOf
 */

/**
 * @template {Operation} Name
 * @typedef {ContentOf<Name>[keyof ContentOf<Name>]} ViewOf For an operation that streams, one event.
 */

/** There was no answer, but there may be one later. */
export class Unavailable extends Error {
  /** @param {number} [busyMs] How long to wait, if the service is there but busy. */
  constructor(busyMs = 0) {
    super();
    this.busyMs = busyMs;
  }
}

/** @returns {never} */
function unavailable() {
  throw new Unavailable();
}

/**
 * @template {Operation} Name
 * @param {Name} operation
 * @param {RequestOf<Name>} request
 * @param {AbortSignal} signal
 * @returns {Promise<ViewOf<Name>>}
 */
export async function call(operation, request, signal) {
  return (await post(operation, request, signal)).json().catch(unavailable);
}

/**
 * Aborting `signal` stops the service's work too.
 * @template {Operation} Name
 * @param {Name} operation
 * @param {RequestOf<Name>} request
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<ViewOf<Name>, void>}
 */
export async function* stream(operation, request, signal) {
  const body = (await post(operation, request, signal)).body ?? unavailable();
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const events = (unfinished + chunk.value).split("\n\n");
      unfinished = events.pop() ?? "";
      for (const event of events) yield JSON.parse(event.slice("data:".length));
    }
  } catch {
    unavailable();
  }
}

/**
 * Anything but Lilyflip's yes or no, such as a proxy's error page, counts as no answer.
 * @param {Operation} operation
 * @param {object} request
 * @param {AbortSignal} signal
 */
async function post(operation, request, signal) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(request), signal };
  const response = await fetch(`api/v1/${operation}`, options).catch(unavailable);
  if (response.ok) return response;
  if ([413, 422].includes(response.status)) throw new Refusal((await response.json().catch(unavailable)).detail);
  throw new Unavailable(response.status === 503 ? 1000 * Number(response.headers.get("Retry-After")) : 0);
}
