/** The moves that the player has missed in the opening trainer: one record for each position. */

import { isDay, today } from "../days.js";
import { Store } from "../storage.js";

/**
 * @typedef {{opening: string, color: import("service").Color, moves: string[]}} Place
 * @typedef {Place & {id: string, missed: string, passed: string[], saved: number}} Miss
 */

// The most that the service takes.
const MISSES_SENT = 500;
const MOST_PASSES = 8;

/** @type {Store<Miss>} */
const store = new Store(
  "opening",
  ({ id, opening, color, moves, missed, passed, saved }, key) =>
    id === key &&
    /^[0-9a-f]{8}$/.test(id) &&
    [opening, ...moves].every((each) => typeof each === "string") &&
    ["black", "white"].includes(color) &&
    [missed, ...passed].every(isDay) &&
    passed.length <= MOST_PASSES &&
    Number.isInteger(saved),
  (ours, theirs) => (theirs.saved > ours.saved ? theirs : ours),
);

/** The latest first. */
export const allMisses = () =>
  store
    .readAll()
    .sort((a, b) => b.saved - a.saved)
    .slice(0, MISSES_SENT);

/** @type {(id: string, place: Place) => void} */
export function noteMiss(id, place) {
  store.write(id, { ...place, id, missed: today(), passed: [], saved: Date.now() });
}

/** @param {Miss} miss */
export function notePass(miss) {
  store.write(miss.id, { ...miss, passed: [...miss.passed, today()].slice(0, MOST_PASSES), saved: Date.now() });
}

/** @param {Miss} miss */
export const setAside = ({ id }) => store.setAside(id);
