/** The look in use, pond or classic, which all pages share. */

import { settings } from "./storage/settings.js";
import { voice } from "./words.js";

/** @typedef {import("service").Look} Look */

const storedLook = () => (settings.read("look")?.look === "classic" ? "classic" : "pond");

/** @type {Look} */
let look = storedLook();
voice.look = look;

export const currentLook = () => look;

/** For when an import has brought a look. */
export function followStoredLook() {
  if (storedLook() !== look) switchLook();
}

/** Changes to the other look, and tells the page with a "lookchange" event. */
export function switchLook() {
  look = look === "pond" ? "classic" : "pond";
  voice.look = look;
  settings.write("look", { look });
  document.dispatchEvent(new Event("lookchange"));
}
