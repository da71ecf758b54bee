/** What one tab remembers for its player, across its own reloads. */

import { currentId } from "../players/roster.js";
import { attempt, keysOf } from "./storage.js";

const { records } = keysOf(currentId);

export const tab = {
  /** @param {string} name */
  get: (name) => attempt(() => sessionStorage.getItem(records + name)),
  /** @type {(name: string, value: string) => void} */
  set: (name, value) => void attempt(() => sessionStorage.setItem(records + name, value)),
};
