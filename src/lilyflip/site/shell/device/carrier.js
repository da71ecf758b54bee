/** The carrier that is Python in a worker, on the player's own device. */

import { Refusal, Unavailable } from "../tasks.js";
import { keepAnswer, recallAnswer } from "./answer-cache.js";
import { Jobs } from "./jobs.js";
import { canRun, showStartup } from "./starting.js";

let hasStarted = false;
/** @type {Jobs} */
let jobs;

/** Python has started once on this page. */
export const started = new Promise((resolve) => {
  jobs = new Jobs((startup, share) => {
    showStartup(startup, share);
    hasStarted ||= startup === "ready";
    if (hasStarted) resolve(undefined);
  });
  if (!canRun()) return showStartup("failed");
  // Until a service worker keeps the site, there is a download ahead. The bar need not wait for the worker's script.
  if (!navigator.serviceWorker?.controller) showStartup("downloading", 0);
  jobs.start();
});

// A page that the Back button may bring back would otherwise hold on to its worker's memory.
addEventListener("pagehide", () => jobs.stop());
addEventListener("pageshow", () => canRun() && jobs.start());

/**
 * @param {string} operation
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<string, void>}
 */
async function* views(operation, request, signal) {
  if (signal.aborted) throw new Unavailable();
  /** @type {(string | {refused?: string, lost?: boolean})[]} */
  const heard = [];
  let wake = () => {};
  /** @param {(typeof heard)[number]} news */
  const hear = (news) => heard.push(news) && wake();
  const isAhead = operation === "coach/ahead";
  jobs.run({ operation, request: JSON.stringify(request), signal, isAhead, onView: hear, onEnd: hear });
  for (;;) {
    const news = heard.shift();
    if (news === undefined) await new Promise((resolve) => (wake = () => resolve(undefined)));
    else if (typeof news === "string") yield news;
    else if (news.lost) throw new Unavailable();
    else if (news.refused !== undefined) throw new Refusal(news.refused);
    else return;
  }
}

/** @type {import("../transport/transport.js").Carrier} */
export const carrier = {
  place: "device",
  // Nothing gets lost on the way, and a slow phone would only begin the same search again.
  patienceMs: 3_600_000,

  async ready(operation, request) {
    if (!hasStarted && !(await recallAnswer(operation, request))) await started;
  },

  async call(operation, request, signal) {
    const known = !hasStarted && (await recallAnswer(operation, request));
    const view = known || /** @type {string} */ ((await views(operation, request, signal).next()).value);
    keepAnswer(operation, request, view);
    return JSON.parse(view);
  },

  async *stream(operation, request, signal) {
    for await (const view of views(operation, request, signal)) yield JSON.parse(view);
  },
};
