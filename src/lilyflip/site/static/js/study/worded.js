/** The server's answers name sides and pieces as one look does. Each keeps its request, to be asked again in the other. */

import { ask } from "../api.js";
import { currentLook } from "../look.js";
import { Tasks } from "../tasks.js";

/** @typedef {import("../api.js").Routes} Routes */

/**
 * @template Content
 * @typedef {{content: Content, look: import("../look.js").Look}} Worded
 */

/**
 * @template {keyof Routes} Route
 * @typedef {Worded<Routes[Route]> & {route: Route, request: object}} Answer
 */

/** @param {Worded<unknown> | null | undefined} worded */
export const isOutdated = (worded) => Boolean(worded && worded.look !== currentLook());

/**
 * The answer is in the look that is in use when it arrives.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<Answer<Route>>}
 */
export async function askWorded(route, request, signal) {
  const look = currentLook();
  const answer = { route, request, look, content: await ask(route, { ...request, look }, signal) };
  return isOutdated(answer) ? askWorded(route, request, signal) : answer;
}

/**
 * Whenever the look changes, rewords the answers in a page's state. Nothing else in the state changes.
 * @param {() => (Answer<keyof Routes> | null | undefined)[]} answers
 * @param {() => void} render
 */
export function followLook(answers, render) {
  const tasks = new Tasks();
  document.addEventListener("lookchange", () => {
    render();
    tasks.run((signal) => {
      const reworded = answers().map(async (answer) => {
        if (!answer || !isOutdated(answer)) return;
        Object.assign(answer, await askWorded(answer.route, answer.request, signal));
        render();
      });
      return Promise.all(reworded);
    });
  });
}
