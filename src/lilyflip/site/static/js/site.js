/** Runs on every page: the masthead and its dialogs, and the guard against double taps. */

import { find } from "./dom.js";
import { currentLook, switchLook } from "./look.js";
import { offerMenu } from "./menu.js";
import { offerPlayers } from "./players/chooser.js";
import { isOutOfDate, noteUse, reopen } from "./players/roster.js";
import { guardAgainstDoubleTaps } from "./taps.js";

const button = find("#look");

function showLook() {
  document.documentElement.dataset.look = currentLook();
  button.setAttribute("aria-pressed", String(currentLook() === "classic"));
}

button.addEventListener("click", switchLook);
document.addEventListener("lookchange", showLook);
addEventListener("focus", noteUse);
// Another tab has removed this player, who must not find themselves in someone else's game.
addEventListener("storage", () => isOutOfDate() && location.replace("players"));
addEventListener("pageshow", () => isOutOfDate() && reopen());
showLook();
offerMenu();
offerPlayers();
guardAgainstDoubleTaps();
