/** How far the learner has come: one record a lesson. docs/reference/storage.md describes the format. */

import { Store } from "../storage.js";

/** @type {Store<{solved: number}>} */
const store = new Store(
  "lesson",
  ({ solved }) => Number.isInteger(solved) && solved >= 0,
  (ours, theirs) => (theirs.solved > ours.solved ? theirs : ours),
);

/** @type {Map<string, number>} Keeps the stars for this visit where storage is switched off. */
const thisVisit = new Map();

/**
 * How many of a lesson's tasks are solved, from the first.
 * @param {string} id
 */
export const solvedIn = (id) => Math.max(store.read(id)?.solved ?? 0, thisVisit.get(id) ?? 0);

/** @param {import("service").LessonView} lesson */
export const isDone = ({ id, tasks }) => solvedIn(id) >= tasks.length;

export const hasBegun = () => store.readAll().length > 0;

/**
 * Doing a lesson again never loses what was done before.
 * @param {string} id
 * @param {number} solved
 */
export function keepSolved(id, solved) {
  if (solved <= solvedIn(id)) return;
  thisVisit.set(id, solved);
  store.write(id, { solved });
}
