/** The look in use, pond or classic, which all pages share. */

import { Shelf } from "./storage.js";

/** @typedef {"pond" | "classic"} Look */

/** @type {Shelf<{look: Look}>} */
const settings = new Shelf("setting", 1, ({ look }) => look === "pond" || look === "classic");

let look = settings.read("look")?.look ?? "pond";

export const currentLook = () => look;

/** Changes to the other look, and tells the page with a "lookchange" event. */
export function switchLook() {
  look = look === "pond" ? "classic" : "pond";
  settings.write("look", { look });
  document.dispatchEvent(new Event("lookchange"));
}
