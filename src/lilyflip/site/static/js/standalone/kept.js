/** What the static site keeps in IndexedDB. All of it can be made again, so a browser that keeps nothing still plays. */

import { createStore, delMany, get, keys, set } from "idb-keyval";

// Every script that uses this lies two folders down, or is the service worker at the top.
const home = new URL(location.href.replace(/static-\w+\/js\/.*|[#?].*/, "")).pathname.replace(/[^/]*$/, "");
const store = createStore(`lilyflip ${home}`, "kept");

/**
 * @template Result
 * @param {() => Promise<Result>} action
 */
async function ifPossible(action) {
  try {
    return await action();
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export const recall = (name) => ifPossible(() => get(name, store));

export const keptNames = async () => /** @type {string[]} */ ((await ifPossible(() => keys(store))) ?? []);

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {Promise<boolean>} Whether there was room.
 */
export const keep = async (name, value) => Boolean(await ifPossible(() => set(name, value, store).then(() => true)));

/** @param {string[]} names */
export const drop = (names) => ifPossible(() => delMany(names, store));

/** The folder that the site is in. */
export const HOME = new URL(home, location.href);
