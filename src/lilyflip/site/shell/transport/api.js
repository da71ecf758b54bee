/** Asks the service, and keeps asking while it is busy or away. */

import { pause, Refusal, Unavailable, within } from "../tasks.js";
import { language } from "../words.js";
import { carrier } from "./transport.js";
import { clearTrouble, sayIfOverdue, sayUnavailable, showWaiting } from "./trouble.js";

/** @typedef {import("./transport.js").Operation} Operation */

const RETRY_MS = 1500;
const LONGEST_WAIT_MS = 30_000;
const BRIEF_PATIENCE_MS = 8000;

/**
 * Whatever has words to answer with is asked in the page's language.
 * @template {object} Request
 * @param {Operation} operation
 * @param {Request} request
 */
const inLanguage = (operation, request) =>
  "look" in request || operation === "import" ? { ...request, language } : request;

/** @param {object} request */
const isDeep = (request) => "deep" in request && Boolean(request.deep);

/**
 * Asks until there is an answer or a `Refusal`. Once `signal` is aborted it throws, so a late answer is never seen.
 * @template {Operation} Name
 * @param {Name} operation
 * @param {import("./transport.js").RequestOf<Name>} request
 * @param {AbortSignal} signal
 * @param {() => void} [onAway] Called each time there is no answer.
 */
export async function ask(operation, request, signal, onAway) {
  const isUnasked = operation === "puzzles/mistakes";
  // These search for seconds on a slow computer, when nothing is wrong.
  const isLong =
    isUnasked || /^index/.test(operation) || isDeep(request) || ("level" in request && request.level === "master");
  await showWaiting(carrier.ready(operation, inLanguage(operation, request)));
  for (;;) {
    try {
      const answer = sayIfOverdue(
        carrier.call(operation, inLanguage(operation, request), within(carrier.patienceMs, signal)),
        isLong,
      );
      const view = await (isUnasked ? answer : showWaiting(answer));
      signal.throwIfAborted();
      clearTrouble();
      return view;
    } catch (error) {
      await waitToRetry(error, signal, onAway);
    }
  }
}

/**
 * Asks for something that play can do without: any failure, or a long wait, gives null.
 * @template {Operation} Name
 * @param {Name} operation
 * @param {import("./transport.js").RequestOf<Name>} request
 * @param {AbortSignal} signal
 */
export async function askOnce(operation, request, signal) {
  await carrier.ready(operation, inLanguage(operation, request));
  const view = await sayIfOverdue(
    carrier.call(operation, inLanguage(operation, request), within(BRIEF_PATIENCE_MS, signal)),
  ).catch(() => null);
  signal.throwIfAborted();
  return view;
}

/**
 * Has the service think while the player does. It shows nothing, and any failure gives null.
 * @param {import("./transport.js").RequestOf<"coach/ahead">} request
 * @param {AbortSignal} signal
 */
export async function askAhead(request, signal) {
  const view = await carrier.call("coach/ahead", inLanguage("coach/ahead", request), signal).catch(() => null);
  signal.throwIfAborted();
  return view;
}

/**
 * Hands over each event of a stream. If it breaks off before the last, they all come again from the first.
 * @template {Operation} Name
 * @param {Name} operation
 * @param {import("./transport.js").RequestOf<Name>} request
 * @param {AbortSignal} signal
 * @param {(event: import("./transport.js").ViewOf<Name>) => boolean} onEvent Says whether that was the last.
 */
export async function follow(operation, request, signal, onEvent) {
  await carrier.ready(operation, inLanguage(operation, request));
  for (;;) {
    const events = carrier.stream(operation, inLanguage(operation, request), signal);
    try {
      for (;;) {
        // Thinking longer is meant to take long, and the page says so.
        const next = await (operation === "explore/deepen"
          ? events.next()
          : sayIfOverdue(events.next(), isDeep(request)));
        signal.throwIfAborted();
        if (next.done) throw new Unavailable();
        clearTrouble();
        if (onEvent(next.value)) return;
      }
    } catch (error) {
      await waitToRetry(error, signal);
    }
  }
}

/**
 * Throws unless it is worth asking again.
 * @param {unknown} error
 * @param {AbortSignal} signal
 * @param {() => void} [onAway]
 */
async function waitToRetry(error, signal, onAway) {
  signal.throwIfAborted();
  if (error instanceof Refusal) clearTrouble();
  if (!(error instanceof Unavailable)) throw error;
  const { busyMs } = error;
  onAway?.();
  sayUnavailable(busyMs > 0);
  // At random, so that a classroom turned away together does not come back together.
  await pause(busyMs > 0 ? Math.min(busyMs, LONGEST_WAIT_MS) * (1 + Math.random() / 2) : RETRY_MS, signal);
}
