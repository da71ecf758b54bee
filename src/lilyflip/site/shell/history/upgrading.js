/** Moves the records that releases 83774a5 and c9626a6 left in the browser into a player's history. */

import { notify } from "../notices.js";
import { playerWith } from "../players/roster.js";
import { keysOf, local } from "../storage/storage.js";
import { Refusal } from "../tasks.js";
import { text } from "../words.js";
import { remove, transact } from "./database.js";
import { bundlesOf, mergeInto } from "./merging.js";
import { Store } from "./store.js";

/** @type {[string, string]} It has a `Map` of records for each player. */
const ARCHIVES = ["lilyflip", "archives"];
/** Stands in local storage for a record that was removed, but that the archive may still have. */
const REMOVED = "-";

/** @param {string} player */
const signOf = (player) => `lilyflip-archive:${player}`;

/**
 * @param {string} player
 * @returns {Promise<{records: Map<string, string>, near: Map<string, string>, isLost: boolean} | null>} Null if the
 *   archive cannot be reached.
 */
async function earlierRecords(player) {
  const { records: prefix } = keysOf(player);
  const names = local.keysUnder(prefix).filter((name) => !name.startsWith("setting:"));
  const near = new Map(names.map((name) => [name, local.get(prefix + name) ?? REMOVED]));
  const archive = !local.get(signOf(player))
    ? new Map()
    : await transact(ARCHIVES, "readonly", (table) => {
        const request = table.get(player);
        return () => request.result;
      }).catch(() => null);
  if (archive === null) return null;
  const records = new Map([...new Map([...(archive ?? []), ...near])].filter(([, json]) => json !== REMOVED));
  return { records, near, isLost: !archive && Boolean(local.get(signOf(player))) };
}

/** @param {string} player */
export async function eraseArchive(player) {
  if (!local.get(signOf(player))) return;
  // Without its sign, an archive that has been moved is never taken for one that was lost.
  const sign = local.get(signOf(player)) ?? "";
  local.remove(signOf(player));
  await remove(ARCHIVES, player).catch((error) => {
    local.set(signOf(player), sign);
    throw error;
  });
}

/** @type {Map<string, Promise<void>>} */
const upgrades = new Map();

/** @param {string} player */
export function upgradeOnce(player) {
  const upgrading = upgrades.get(player) ?? upgrade(player).catch(report);
  upgrades.set(player, upgrading);
  upgrading.then(() => addEventListener("leave", () => upgrades.delete(player), { once: true }));
  return upgrading;
}

/** @param {unknown} error */
function report(error) {
  notify(
    error instanceof Refusal
      ? text("pages/shared.server.refused", { cause: error.message })
      : text("pages/shared.storage.no-archive"),
    { once: true },
  );
}

/**
 * The old records stay until the history has been read back. Whatever stops that, a later page begins again.
 * @param {string} player
 */
async function upgrade(player) {
  const [store, earlier] = [new Store(player), await earlierRecords(player)];
  if (!earlier) return report(null);
  if (earlier.isLost) store.isLost = true;
  const { bundles, aside } = await bundlesOf(earlier.records, playerWith(player).mark);
  const { isSaved, stored } = await mergeInto(store, bundles);
  if (aside) notify(text("pages/shared.storage.set-aside"), { once: true });
  const back = new Set((await store.read()).bundles.map(({ text }) => text));
  if (!isSaved || !stored.every(({ text }) => back.has(text))) return;
  await eraseArchive(player);
  const { records: prefix } = keysOf(player);
  // A tab of the earlier release may still be playing.
  for (const [name, json] of earlier.near) if (local.get(prefix + name) === json) local.remove(prefix + name);
}
