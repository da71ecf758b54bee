/** Endgame practice so far: one record for each number of empty squares. docs/reference/storage.md describes it. */

import { Store } from "../storage.js";

/** @typedef {{empties: number, next: number, won: number, saved: number}} Progress */

/** @type {Store<Progress>} */
const store = new Store(
  "endgame",
  ({ empties, next, won, saved }, id) =>
    String(empties) === id && [empties, next, won, saved].every((each) => Number.isInteger(each) && each >= 0),
  (ours, theirs) => ({
    ...ours,
    next: Math.max(ours.next, theirs.next),
    won: Math.max(ours.won, theirs.won),
    saved: Math.max(ours.saved, theirs.saved),
  }),
);

/** @param {number} empties */
export const progressAt = (empties) => store.read(String(empties)) ?? { empties, next: 0, won: 0, saved: 0 };

export const endgamesWon = () => store.readAll().reduce((sum, { won }) => sum + won, 0);

/** The size that was played last, if any was. */
export const latestSize = () =>
  store
    .readAll()
    .sort((a, b) => a.saved - b.saved)
    .at(-1)?.empties;

/**
 * Moves on from a position. A win counts once, so playing it again after Back adds nothing.
 * @param {{empties: number, number: number}} position
 * @param {boolean} isWon
 */
export function moveOn({ empties, number }, isWon) {
  const { next, won } = progressAt(empties);
  if (number < next) return;
  store.write(String(empties), { empties, next: number + 1, won: won + Number(isWon), saved: Date.now() });
}
