/** How far the learner has come: one record a lesson. docs/reference/storage.md describes the format. */

import { Store } from "../storage.js";

/** @type {Store<{solved: number, skipped?: boolean}>} */
const store = new Store(
  "lesson",
  ({ solved }) => Number.isInteger(solved) && solved >= 0,
  (ours, theirs) => ({ ...theirs, ...ours, solved: Math.max(ours.solved, theirs.solved) }),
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

/** @type {Set<string>} */
const skippedThisVisit = new Set();

/**
 * Whether the learner has neither finished it nor skipped it.
 * @param {import("service").LessonView} lesson
 */
export const isToDo = (lesson) =>
  !(isDone(lesson) || skippedThisVisit.has(lesson.id) || store.read(lesson.id)?.skipped);

/** @param {import("service").LessonView} lesson */
export function keepSkipped({ id }) {
  skippedThisVisit.add(id);
  store.write(id, { solved: solvedIn(id), skipped: true });
}

export const lessonsSoFar = () =>
  store
    .ids()
    .filter((id) => /^[\w-]{1,40}$/.test(id))
    .map((id) => ({ id, solved: Math.min(solvedIn(id), 1000), skipped: Boolean(store.read(id)?.skipped) }));

export const hasBegun = () => store.readAll().length > 0;

/**
 * Doing a lesson again never loses what was done before.
 * @param {string} id
 * @param {number} solved
 */
export function keepSolved(id, solved) {
  if (solved <= solvedIn(id)) return;
  thisVisit.set(id, solved);
  store.write(id, { ...store.read(id), solved });
}
