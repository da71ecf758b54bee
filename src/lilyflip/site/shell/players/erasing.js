/** Erases a player from this device. */

import { LAST_IMPORT, lastImport } from "../history/consult.js";
import { Store } from "../history/store.js";
import { eraseArchive } from "../history/upgrading.js";
import { keysOf, local } from "../storage/storage.js";
import { forgetPlayer } from "./roster.js";

/** Rejects if their database cannot be reached. */
export async function erasePlayer(/** @type {string} */ id) {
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
