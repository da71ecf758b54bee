/** How far the learner has come: one record a lesson. docs/reference/storage.md describes the format. */

import { Shelf } from "../storage.js";

/** @type {Shelf<{solved: number}>} */
const shelf = new Shelf(
  "lesson",
  1,
  ({ solved }) => Number.isInteger(solved) && solved >= 0,
  (ours, theirs) => (theirs.solved > ours.solved ? theirs : ours),
);

/** @type {Map<string, number>} Keeps the stars for this visit where storage is switched off. */
const thisVisit = new Map();

/**
 * How many of a lesson's tasks are solved, from the first.
 * @param {string} id
 */
export const solvedIn = (id) => Math.max(shelf.read(id)?.solved ?? 0, thisVisit.get(id) ?? 0);

/** @param {import("./answers.js").Lesson} lesson */
export const isDone = ({ id, tasks }) => solvedIn(id) >= tasks.length;

export const hasBegun = () => shelf.readAll().length > 0;

/**
 * Doing a lesson again never loses what was done before.
 * @param {string} id
 * @param {number} solved
 */
export function keepSolved(id, solved) {
  if (solved <= solvedIn(id)) return;
  thisVisit.set(id, solved);
  shelf.write(id, { solved });
}
