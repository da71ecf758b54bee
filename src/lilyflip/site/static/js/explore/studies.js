/** Saved studies. Each holds the fragment of a link to the analysis board. */

import { randomName } from "../records.js";
import { Store } from "../storage.js";

/** @typedef {{id: string, name: string, fragment: string, saved: number}} Study */

/** @type {Store<Study>} */
const store = new Store(
  "study",
  (study, id) =>
    study.id === id &&
    [study.name, study.fragment].every((each) => typeof each === "string") &&
    Number.isInteger(study.saved),
  (ours, theirs) =>
    ours.fragment === theirs.fragment ? ours : { ...theirs, id: `${theirs.id}-${theirs.saved.toString(36)}` },
);

/** The latest first. */
export const savedStudies = () => store.readAll().sort((a, b) => b.saved - a.saved);

/** @param {string | undefined} id */
export const savedStudy = (id) => (id ? store.read(id) : null);

/**
 * Replaces the study that is open if the name is still its own, and otherwise makes another.
 * @param {string | undefined} openId
 * @param {string} name
 * @param {string} fragment
 * @returns {string | undefined} Its id, unless there was no room.
 */
export function saveStudy(openId, name, fragment) {
  const id = openId && savedStudy(openId)?.name === name ? openId : randomName();
  return store.write(id, { id, name, fragment, saved: Date.now() }) ? id : undefined;
}

/** @param {Study} study */
export const deleteStudy = ({ id }) => store.remove(id);

/** @param {Study} study */
export const restoreStudy = (study) => store.write(study.id, study);
