/** Runs on every page: the masthead and its dialogs, the guard against double taps, and the care of storage. */

import { find } from "./dom.js";
import { currentLook, switchLook } from "./look.js";
import { offerMenu } from "./menu.js";
import { offerPlayers } from "./players/chooser.js";
import { currentId, isOutOfDate, noteUse, reopen } from "./players/roster.js";
import { makeRoom, recordsOf } from "./records.js";
import { recordsLoaded } from "./storage.js";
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
addEventListener("pageshow", ({ persisted }) => {
  if (isOutOfDate()) reopen();
  else if (persisted && !recordsOf(currentId).isWhole) location.reload();
});
showLook();
offerMenu();
offerPlayers();
guardAgainstDoubleTaps();
recordsLoaded.then(makeRoom);
