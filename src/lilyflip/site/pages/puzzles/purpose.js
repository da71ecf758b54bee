/** Why the player was sent here: from a review or the report, for set work or a step of the path, or to find their place. */

import { find, setData } from "../../parts/dom.js";
import { workInAddress } from "../../parts/set-work.js";
import { consult } from "../../shell/history/consult.js";
import { text } from "../../shell/words.js";

/**
 * @typedef {object} Purpose
 * @property {string} [review] The fragment of the review's address.
 * @property {{line: string, at?: import("service").ReportPuzzle}} [report]
 * @property {string} [placing] A 1 for each puzzle that was solved unaided, and a 0 for each other.
 * @property {{index?: number, step?: import("service").PathStep, next?: import("service").NextStepView}} [path]
 * @property {{text: string, set?: import("service").PuzzleSet, next?: import("service").NextStepView}} [work]
 */

/**
 * @param {URLSearchParams} fields
 * @returns {Purpose}
 */
export function purposeIn(fields) {
  const [review, placing, work] = [fields.get("review"), fields.get("place"), workInAddress()];
  if (work !== undefined) return { work: { text: work } };
  if (placing !== null) return { placing: /^[01]{0,5}$/.test(placing) ? placing : "" };
  if (review) return { review };
  if (fields.has("report")) return { report: { line: String(fields.get("report")).slice(0, 100) } };
  const step = fields.get("step") ?? "";
  return fields.has("path") ? { path: /^\d$/.test(step) ? { index: Number(step) } : {} } : {};
}

/**
 * The purpose as part of an address.
 * @param {Purpose} purpose
 */
export function purposeFields({ review, report, path, work }) {
  if (report) return [String(new URLSearchParams({ report: report.line }))];
  if (work) return [String(new URLSearchParams({ work: work.text }))];
  if (review) return [String(new URLSearchParams({ review }))];
  return path ? ["path=1", ...(path.index === undefined ? [] : [`step=${path.index}`])] : [];
}

/**
 * The puzzle of the set work that follows one, if any does.
 * @param {Purpose} purpose
 * @param {string} [puzzle]
 */
export function puzzleAfter({ work }, puzzle = "") {
  const { puzzles = [], to_play: toPlay = [] } = work?.set ?? {};
  return puzzles.slice(puzzles.indexOf(puzzle) + 1).find((each) => toPlay.includes(each));
}

/**
 * Finds how far the player is with the path's puzzles on a theme. One theme may have several steps.
 * @param {Purpose} purpose
 * @param {string | null | undefined} theme
 * @param {AbortSignal} signal
 */
export async function followPath({ path, work }, theme, signal) {
  if (!path && !work) return;
  const { stops, next } = await consult("history/path", {}, signal);
  if (work) work.next = next;
  if (!path) return;
  const steps = stops
    .flatMap((stop) => stop.steps)
    .filter((each) => each.activity === "puzzles" && each.subject === theme);
  const undone = steps.findIndex(({ done, needs }) => done < needs);
  path.index ??= undone < 0 ? Math.max(steps.length - 1, 0) : undone;
  Object.assign(path, { step: steps.at(path.index), next });
}

/**
 * The next step, once these puzzles are done.
 * @param {Purpose} purpose
 * @param {string} [puzzle] The one on the board.
 */
export function stepAfter(purpose, puzzle) {
  const { path, work } = purpose;
  if (work) return puzzleAfter(purpose, puzzle) || work.next?.subject === work.text ? undefined : work.next;
  return path?.step && path.step.done === path.step.needs ? path.next : undefined;
}

/** @param {{line: string}} report */
export const reportAddress = ({ line }) => `report#by-${line.split(".")[0]}`;

/**
 * Draws the way back, and gives the words for the banner.
 * @param {Purpose} purpose
 * @param {string} puzzle
 */
export function drawPurpose({ review, report, placing, path, work }, puzzle) {
  const [href, label] = report
    ? [reportAddress(report), text("pages/puzzles.purpose.to-report")]
    : review
      ? [`review#${review}`, text("pages/puzzles.purpose.to-review")]
      : ["path", text("pages/puzzles.purpose.to-path")];
  const hidden = !review && !report && !path && !work && placing === undefined;
  Object.assign(find("#way-back"), { hidden, href, title: label, ariaLabel: label });
  setData(find("#theme"), "report", Boolean(report?.at));
  if (report?.at) return text("pages/puzzles.purpose.report", { number: report.at.number, all: report.at.count });
  if (placing !== undefined) return text("pages/puzzles.purpose.placing", { number: placing.length + 1 });
  const { puzzles = [] } = work?.set ?? {};
  if (work) return text("pages/puzzles.purpose.work", { number: puzzles.indexOf(puzzle) + 1, all: puzzles.length });
  return path?.step ? text("pages/puzzles.purpose.solved", { done: path.step.done, all: path.step.needs }) : "";
}
