/** Runs on every page: the masthead's switch between the looks, and the guard against double taps. */

import { find } from "./dom.js";
import { currentLook, switchLook } from "./look.js";
import { guardAgainstDoubleTaps } from "./taps.js";

const button = find("#look");

function showLook() {
  document.documentElement.dataset.look = currentLook();
  button.setAttribute("aria-pressed", String(currentLook() === "classic"));
}

button.addEventListener("click", switchLook);
document.addEventListener("lookchange", showLook);
showLook();
guardAgainstDoubleTaps();
