/** Asks before a player is removed, and offers an export first. */

import { exportPlayers } from "../../parts/backup/files.js";
import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { LAST_IMPORT, lastImport } from "../../shell/history/consult.js";
import { Store } from "../../shell/history/store.js";
import { eraseArchive } from "../../shell/history/upgrading.js";
import { forgetPlayer, nameOf } from "../../shell/players/roster.js";
import { keysOf, local } from "../../shell/storage/storage.js";
import { text } from "../../shell/words.js";

const dialog = findDialog("#removal");

/** @param {string} words */
function report(words) {
  find("#removal-report", dialog).textContent = words;
}

/** @param {{id: string}} player */
async function removePlayer({ id }) {
  await eraseArchive(id);
  await new Store(id).erase();
  for (const prefix of Object.values(keysOf(id)))
    for (const name of local.keysUnder(prefix)) local.remove(prefix + name);
  const last = lastImport();
  if (last) {
    delete last.arrivals[id];
    local.set(LAST_IMPORT, JSON.stringify({ ...last, players: last.players.filter(({ after }) => after.id !== id) }));
  } else local.remove(LAST_IMPORT);
  forgetPlayer(id);
}

/** @param {import("../../shell/players/roster.js").Player} player */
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
