/** The one way to reach the service. No other script knows whether its carrier is a server or a worker. */

/** @type {Carrier} */
export let carrier;

/** @param {Carrier} chosen */
export function useCarrier(chosen) {
  carrier = chosen;
}

/** @typedef {import("service").paths} Paths */

/** @typedef {{[Path in keyof Paths]: Paths[Path] extends {post: {}} ? Path : never}[keyof Paths]} PostedPath */

/** @typedef {Exclude<PostedPath extends `/api/v1/${infer Name}` ? Name : never, `${"rooms" | "groups"}${string}`>} Operation */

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

/**
 * `call` and `stream` throw a `Refusal` or `Unavailable`. Aborting `signal` stops the service's work too.
 * @typedef {object} Carrier
 * @property {"server" | "device"} place Where the service runs, for the words of a notice.
 * @property {number} patienceMs How long to wait for an answer before asking again.
 * @property {(operation: Operation, request: object) => Promise<void>} ready Waits for a start that it shows itself.
 * @property {<Name extends Operation>(operation: Name, request: RequestOf<Name>, signal: AbortSignal) =>
 *   Promise<ViewOf<Name>>} call
 * @property {<Name extends Operation>(operation: Name, request: RequestOf<Name>, signal: AbortSignal) =>
 *   AsyncGenerator<ViewOf<Name>, void>} stream
 */
