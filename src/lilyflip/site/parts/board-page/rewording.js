/** The server's answers name sides and pieces as one look does. Each keeps its request, to be asked again in the other. */

import { currentLook } from "../../shell/look.js";
import { Tasks } from "../../shell/tasks.js";
import { ask } from "../../shell/transport/api.js";
import { listen } from "../../shell/visit.js";

/** @typedef {import("../../shell/transport/transport.js").Operation} Operation */

/**
 * @template Content
 * @typedef {{content: Content, look: import("../../shell/look.js").Look}} Worded
 */

/**
 * @template {Operation} Name
 * @typedef {Worded<import("../../shell/transport/transport.js").ViewOf<Name>> & {operation: Name, request: import("../../shell/transport/transport.js").RequestOf<Name>}} Answer
 */

/** @param {Worded<unknown> | null | undefined} worded */
export const isOutdated = (worded) => Boolean(worded && worded.look !== currentLook());

/**
 * The answer is in the look that is in use when it arrives.
 * @template {Operation} Name
 * @param {Name} operation
 * @param {import("../../shell/transport/transport.js").RequestOf<Name>} request
 * @param {AbortSignal} signal
 * @returns {Promise<Answer<Name>>}
 */
export async function askWorded(operation, request, signal) {
  const look = currentLook();
  const answer = { operation, request, look, content: await ask(operation, { ...request, look }, signal) };
  return isOutdated(answer) ? askWorded(operation, request, signal) : answer;
}

/**
 * Whenever the look changes, rewords the answers in a page's state. Nothing else in the state changes.
 * @param {() => ((Worded<unknown> & {operation: Operation, request: object}) | null | undefined)[]} answers
 * @param {() => void} render
 */
export function followLook(answers, render) {
  const tasks = new Tasks();
  listen(document, "lookchange", () => {
    render();
    tasks.run((signal) => {
      const reworded = answers().map(async (answer) => {
        if (!answer || !isOutdated(answer)) return;
        Object.assign(answer, await askWorded(answer.operation, answer.request, signal));
        render();
      });
      return Promise.all(reworded);
    });
  });
}
