/** Asks before a player is removed, and offers an export first. */

import { exportPlayers } from "../backup/files.js";
import { find } from "../dom.js";
import { findDialog } from "../parts/dialogs.js";
import { text } from "../words.js";
import { nameOf, removePlayer } from "./roster.js";

const dialog = findDialog("#removal");

/** @param {string} words */
function report(words) {
  find("#removal-report").textContent = words;
}

/** @param {import("./roster.js").Player} player */
export function confirmRemoval(player) {
  find("h2", dialog).textContent = text("pages/players.removal", { name: nameOf(player) });
  find("#export-first").onclick = async () => report(await exportPlayers([player]));
  find("#remove-player").onclick = () =>
    removePlayer(player).then(
      () => dialog.close(),
      () => report(text("pages/shared.storage.no-archive")),
    );
  report("");
  dialog.showModal();
}
