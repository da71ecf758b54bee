/** Talks to the server, and keeps trying while it is away. */

import { dismiss, notify } from "./parts/notices.js";

/**
 * @typedef {"black" | "white"} Color
 *
 * @typedef {object} GameView The server's account of a game; docs/api.md describes each field.
 * @property {string} position
 * @property {Record<string, Color>} discs
 * @property {string[]} moves
 * @property {Color[]} movers
 * @property {Color | null} turn
 * @property {Record<string, string[]>} legal
 * @property {{square: string, flips: string[], text: string} | null} last
 * @property {Color | null} passed
 * @property {Record<Color, number>} score
 * @property {Color | null} winner
 * @property {Record<Color, string>} names
 * @property {string} text
 *
 * @typedef {object} Judgement What Hop makes of a move that is not played.
 * @property {string} move
 * @property {string} verdict
 * @property {string} text
 * @property {string[]} squares
 * @property {GameView[]} steps
 *
 * @typedef {object} Hint
 * @property {string} move
 * @property {string} text
 * @property {{kind: string, squares: string[]}[]} reasons
 * @property {string | null} invitation
 *
 * @typedef {object} Routes
 * @property {GameView} game
 * @property {GameView} reply
 * @property {Hint} hint
 * @property {{legal: boolean, text: string}} legality
 * @property {import("./study/answers.js").LineView} line
 * @property {import("./study/answers.js").Values} values
 * @property {import("./study/answers.js").Attempt} attempt
 * @property {import("./study/answers.js").FoundGames} import
 * @property {{rung: number}} rung
 * @property {Judgement} whyNot
 * @property {Judgement | null} warning
 */

/** @type {Record<keyof Routes, string>} */
const PATHS = {
  game: "game",
  reply: "game/reply",
  rung: "game/rung",
  hint: "coach/hint",
  legality: "coach/legality",
  line: "explore/line",
  values: "explore/values",
  attempt: "review/attempt",
  import: "import",
  whyNot: "coach/why-not",
  warning: "coach/warning",
};
const RETRY_MS = 1500;
const PATIENCE_MS = 60_000;
const BRIEF_PATIENCE_MS = 8000;
const AWAY = "Can't reach the Lilyflip server. Your game is safe, and will go on when it's back.";

/** The server understood a request and turned it down, so asking again would not help. */
export class Refusal extends Error {}

/**
 * Waits, unless `signal` is aborted first.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @returns {Promise<void>}
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

/**
 * Asks until there is an answer. Once `signal` is aborted it throws, so a late answer is never seen.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @param {() => void} [onAway] Called each time the server cannot be reached.
 * @returns {Promise<Routes[Route]>}
 */
export async function ask(route, request, signal, onAway) {
  const body = JSON.stringify(request);
  for (;;) {
    const answer = await post(PATHS[route], body, signal);
    signal.throwIfAborted();
    if (answer) {
      dismiss(AWAY);
      if (answer.refused) throw new Refusal(answer.content.detail);
      return answer.content;
    }
    notify(AWAY);
    onAway?.();
    await pause(RETRY_MS, signal);
  }
}

/**
 * Asks for something that play can do without: any failure, or a long wait, gives null.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Routes[Route] | null>}
 */
export async function askOnce(route, request, signal) {
  const briefly = AbortSignal.any([signal, AbortSignal.timeout(BRIEF_PATIENCE_MS)]);
  const answer = await post(PATHS[route], JSON.stringify(request), briefly);
  signal.throwIfAborted();
  return answer && !answer.refused ? answer.content : null;
}

/**
 * One try. Any other answer than Lilyflip's yes or no, such as a proxy's error page, counts as none.
 * @param {string} path
 * @param {string} body
 * @param {AbortSignal} signal
 */
async function post(path, body, signal) {
  try {
    const response = await fetch(`api/v1/${path}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    const refused = response.status === 422 || response.status === 413;
    return response.ok || refused ? { refused, content: await response.json() } : null;
  } catch {
    return null;
  }
}
