/** Why the player has come, if they were sent: from a review, for a step of the path, or to find their place on it. */

import { find } from "../../parts/dom.js";
import { consult } from "../../shell/history/consult.js";
import { text } from "../../shell/words.js";

/**
 * @typedef {object} Errand
 * @property {string} [review] The fragment of the review's address.
 * @property {string} [placing] A 1 for each puzzle that was solved unaided, and a 0 for each other.
 * @property {{index?: number, step?: import("service").PathStep, next?: import("service").NextStepView}} [path]
 */

/**
 * @param {URLSearchParams} fields
 * @returns {Errand}
 */
export function errandIn(fields) {
  const [review, placing] = [fields.get("review"), fields.get("place")];
  if (placing !== null) return { placing: /^[01]{0,5}$/.test(placing) ? placing : "" };
  if (review) return { review };
  return fields.has("path") ? { path: {} } : {};
}

/**
 * The errand as part of an address.
 * @param {Errand} errand
 */
export const errandFields = ({ review, path }) =>
  review ? [String(new URLSearchParams({ review }))] : path ? ["path=1"] : [];

/**
 * Finds how far the player is with the path's puzzles on a theme. One theme may have several steps.
 * @param {Errand} errand
 * @param {string | null | undefined} theme
 * @param {AbortSignal} signal
 */
export async function followPath({ path }, theme, signal) {
  if (!path) return;
  const { stops, next } = await consult("history/path", {}, signal);
  const steps = stops
    .flatMap((stop) => stop.steps)
    .filter((each) => each.activity === "puzzles" && each.subject === theme);
  path.index ??= steps.findIndex(({ done, needs }) => done < needs);
  Object.assign(path, { step: steps.at(path.index), next });
}

/**
 * The path's next step, once these puzzles are done.
 * @param {Errand} errand
 */
export const stepAfter = ({ path }) => (path?.step && path.step.done === path.step.needs ? path.next : undefined);

/**
 * Draws the way back, and gives the words for the banner.
 * @param {Errand} errand
 */
export function drawErrand({ review, placing, path }) {
  const label = text(review ? "pages/puzzles.errand.to-review" : "pages/puzzles.errand.to-path");
  const hidden = !review && !path && placing === undefined;
  Object.assign(find("#way-back"), {
    hidden,
    href: review ? `review#${review}` : "path",
    title: label,
    ariaLabel: label,
  });
  if (placing !== undefined) return text("pages/puzzles.errand.placing", { number: placing.length + 1 });
  return path?.step ? text("pages/puzzles.errand.solved", { done: path.step.done, all: path.step.needs }) : "";
}
