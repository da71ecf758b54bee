/** Asks before a player is removed, and offers an export first. */

import { exportPlayers } from "../../parts/backup/files.js";
import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { askGroup, GroupRefusal } from "../../shell/groups/connection.js";
import { groupOf } from "../../shell/groups/known.js";
import { erasePlayer } from "../../shell/players/erasing.js";
import { nameOf } from "../../shell/players/roster.js";
import { Unavailable } from "../../shell/tasks.js";
import { text } from "../../shell/words.js";

/** @typedef {import("../../shell/players/roster.js").Player} Player */

const dialog = findDialog("#removal");

/** @param {string} words */
function report(words) {
  find("#removal-report", dialog).textContent = words;
}

/** @param {Player} player */
async function removePlayer({ id, mark }) {
  const group = groupOf(id);
  if (group?.role === "teacher")
    await askGroup(group, `/players/${mark}`, { method: "DELETE" }).catch((error) => {
      if (!(error instanceof GroupRefusal && [404, 410].includes(error.status))) throw error;
    });
  await erasePlayer(id);
}

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof GroupRefusal) return text("pages/shared.server.refused", { cause: error.message });
  return text(error instanceof Unavailable ? "pages/players.removal.away" : "pages/shared.storage.no-archive");
}

/** @param {Player} player */
export function confirmRemoval(player) {
  const role = groupOf(player.id)?.role ?? "none";
  find("h2", dialog).textContent = text("pages/players.removal", { name: nameOf(player) });
  find("#removal-warning").textContent = text("pages/players.removal.warning", { role });
  find("#export-first").onclick = async () => report(await exportPlayers([player]));
  find("#remove-player").onclick = () =>
    removePlayer(player).then(
      () => dialog.close(),
      (error) => report(causeOf(error)),
    );
  report("");
  dialog.showModal();
}
