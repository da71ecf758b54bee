/** Work that a newer action may cut short, so that a late answer changes nothing. */

import { notify } from "./notices.js";
import { thisVisit } from "./visit.js";
import { text } from "./words.js";

/** The service understood a request and turned it down, so asking again would not help. */
export class Refusal extends Error {}

/** There was no answer, but there may be one later. */
export class Unavailable extends Error {
  /** @param {number} [busyMs] How long to wait, if the service is there but busy. */
  constructor(busyMs = 0) {
    super();
    this.busyMs = busyMs;
  }
}

/** @param {string} cause */
const reportRefusal = (cause) => notify(text("pages/shared.server.refused", { cause }));

/** Runs one task at a time, for as long as its page is shown. */
export class Tasks {
  #current = new AbortController();

  /**
   * Aborts the task before this one. If the page is left meanwhile, whatever waits for this is dropped too.
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   * @param {(cause: string) => void} [onRefusal]
   */
  async run(task, onRefusal = reportRefusal) {
    this.stop();
    const [own, visit] = [this.#current, thisVisit()];
    const { signal } = own;
    visit.addEventListener("abort", () => own.abort(), { signal });
    try {
      if (!visit.aborted) await task(signal);
    } catch (error) {
      if (!signal.aborted && !(error instanceof Refusal)) throw error;
      if (!signal.aborted) onRefusal(/** @type {Refusal} */ (error).message);
    }
    if (visit.aborted) await new Promise(() => {});
  }

  stop() {
    this.#current.abort();
    this.#current = new AbortController();
  }
}

/**
 * For work that is no task. If the page is left meanwhile, whatever waits for this is dropped.
 * @template Result
 * @param {Promise<Result>} work
 */
export function unlessLeft(work) {
  const visit = thisVisit();
  return work.finally(() => visit.aborted && new Promise(() => {}));
}

/**
 * Waits, and then throws if `signal` was aborted meanwhile.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/**
 * A signal that aborts with `signal`, or after a time. iOS 16 has no `AbortSignal.any`.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export function within(milliseconds, signal) {
  const either = new AbortController();
  for (const each of [signal, AbortSignal.timeout(milliseconds)]) {
    if (each.aborted) either.abort();
    each.addEventListener("abort", () => either.abort(each.reason));
  }
  return either.signal;
}
