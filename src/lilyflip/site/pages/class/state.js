/** The class that is open, and how the page's parts ask the server about it. */

import { askGroup, GroupRefusal } from "../../shell/groups/connection.js";
import { groupWith } from "../../shell/groups/known.js";
import { GROUP, local } from "../../shell/storage/storage.js";
import { tab } from "../../shell/storage/tab.js";
import { Unavailable, unlessLeft } from "../../shell/tasks.js";
import { text } from "../../shell/words.js";

/** @typedef {import("../../shell/groups/known.js").Group} Group */

export const state = {
  /** @type {Group | null} */
  group: null,
  /** Aborts when the class is left. */
  signal: new AbortController().signal,
  /** @type {import("service").ClassTable | null} */
  table: null,
  /** @type {Map<string, import("service").PupilStanding>} Each pupil's latest, since a table may lack some. */
  standings: new Map(),
};

/** @type {(group: Group | null) => string} Where a tab keeps the names that are typed and not yet added. */
export const draftOf = (group) => `names:${group?.id}`;

/** @param {Group} group */
export function forget(group) {
  if (groupWith(group.id)?.token === group.token) local.remove(GROUP + group.id);
  tab.set(draftOf(group), "");
}

let endRest = () => {};

/** Has the table asked for now. */
export const wake = () => endRest();

/** @type {(milliseconds: number, signal: AbortSignal) => Promise<void>} */
export async function rest(milliseconds, signal) {
  await new Promise((resolve) => {
    endRest = () => resolve(null);
    setTimeout(resolve, milliseconds);
  });
  signal.throwIfAborted();
}

/**
 * Asks once. There is no answer if that fails, or if the class has been left.
 * @param {string} path
 * @param {{method?: string, body?: object}} request
 * @param {(words: string) => void} complain
 * @returns {Promise<any>}
 */
export async function askClass(path, request, complain) {
  const { group, signal } = state;
  try {
    return group && (await unlessLeft(askGroup(group, path, { ...request, signal })));
  } catch (error) {
    if (error instanceof GroupRefusal) complain(text("pages/class.refused", { cause: error.message }));
    else if (error instanceof Unavailable) complain(text("pages/class.failed"));
    else if (!signal.aborted) throw error;
    return null;
  }
}

/** @type {typeof askClass} For a request that changes the table. */
export async function changeClass(path, request, complain) {
  const answer = await askClass(path, request, complain);
  wake();
  return answer;
}
