/** Talks to the server, and keeps trying while it is busy or away. */

import { send, stopWaiting, waitToRetry } from "./retry.js";
import { Refusal, within } from "./tasks.js";

export { Refusal };

/**
 * @typedef {"black" | "white"} Color
 *
 * @typedef {object} GameView The server's account of a game; docs/reference/api.md describes each field.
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
 * @property {{lessons: import("./lessons/answers.js").Lesson[]}} lessons
 * @property {import("./lessons/answers.js").Marking} lessonTry
 * @property {import("./puzzles/answers.js").Puzzle} puzzle
 * @property {import("./puzzles/answers.js").Try} puzzleTry
 * @property {{mistakes: import("./puzzles/answers.js").FoundMistake[]}} mistakes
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
  lessons: "lessons",
  lessonTry: "lessons/try",
  puzzle: "puzzles/next",
  puzzleTry: "puzzles/try",
  mistakes: "puzzles/mistakes",
};
const PATIENCE_MS = 60_000;
const BRIEF_PATIENCE_MS = 8000;

/**
 * Asks until there is an answer. Once `signal` is aborted it throws, so a late answer is never seen.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @param {() => void} [onAway] Called each time there is no answer.
 * @returns {Promise<Routes[Route]>}
 */
export async function ask(route, request, signal, onAway) {
  for (;;) {
    const response = await send(PATHS[route], request, within(PATIENCE_MS, signal));
    const answer = await answerIn(response);
    signal.throwIfAborted();
    if (answer) {
      stopWaiting();
      if (answer.refused) throw new Refusal(answer.content.detail);
      return answer.content;
    }
    onAway?.();
    await waitToRetry(response, signal);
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
  const answer = await answerIn(await send(PATHS[route], request, within(BRIEF_PATIENCE_MS, signal)));
  signal.throwIfAborted();
  return answer && !answer.refused ? answer.content : null;
}

/**
 * Anything but Lilyflip's yes or no, such as a proxy's error page, counts as no answer.
 * @param {Response | null} response
 */
async function answerIn(response) {
  const refused = response?.status === 422 || response?.status === 413;
  if (!response || !(response.ok || refused)) return null;
  return response.json().then(
    (content) => ({ refused, content }),
    () => null,
  );
}
