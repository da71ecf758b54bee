/** The player's settings on this device, one key each. */

import { notify } from "../notices.js";
import { currentId } from "../players/roster.js";
import { text } from "../words.js";
import { keysOf, local, noteUnsent } from "./storage.js";

const PREFIX = `${keysOf(currentId).records}setting:`;
const UNLESS_CHOSEN = { warn: false, aids: false, sound: true, speech: false };

/** @type {Map<string, object>} Choices that storage would not take. */
const unsaved = new Map();

export const settings = {
  /** @type {(name: string) => {look?: unknown, on?: unknown} | null} */
  read: (name) => unsaved.get(name) ?? local.read(PREFIX + name),
  /** @type {(name: string, value: object) => boolean} Says whether it was stored. */
  write(name, value) {
    noteUnsent(currentId);
    const stored = JSON.stringify({ ...value, at: Date.now(), version: 1 });
    if (local.set(PREFIX + name, stored)) return unsaved.delete(name) || true;
    unsaved.set(name, value);
    notify(text("pages/shared.storage.cannot-save"), { once: true });
    return false;
  },
};

/** @param {keyof UNLESS_CHOSEN} name */
export const isOn = (name) => Boolean(settings.read(name)?.on ?? UNLESS_CHOSEN[name]);

/** @type {(name: keyof UNLESS_CHOSEN, on: boolean) => void} */
export const setOn = (name, on) => void settings.write(name, { on });
