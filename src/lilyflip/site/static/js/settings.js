/** The player's settings, one record each. An import never changes one that is already chosen here. */

import { Store } from "./storage.js";

/** @type {Store<{look?: import("./look.js").Look, language?: string, on?: boolean}>} */
export const settings = new Store(
  "setting",
  ({ look, language, on }, id) =>
    id === "look"
      ? look === "pond" || look === "classic"
      : id === "language"
        ? typeof language === "string"
        : typeof on === "boolean",
  (ours) => ours,
);

const UNLESS_CHOSEN = { warn: false, sound: true, speech: false };

/** @type {Map<string, boolean>} Choices that storage would not take. */
const unsaved = new Map();

/** @param {keyof UNLESS_CHOSEN} name */
export const isOn = (name) => unsaved.get(name) ?? settings.read(name)?.on ?? UNLESS_CHOSEN[name];

/**
 * @param {keyof UNLESS_CHOSEN} name
 * @param {boolean} on
 */
export function setOn(name, on) {
  if (settings.write(name, { on })) unsaved.delete(name);
  else unsaved.set(name, on);
}
