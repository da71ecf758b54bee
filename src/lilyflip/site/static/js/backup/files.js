/** The files that Export writes and Import reads. docs/reference/storage.md describes them. */

import { detailsIn, keepPlayer, playerWith } from "../players/roster.js";
import { recordsOf } from "../records.js";
import { asPlayer, exportRecords, loadRecords } from "../storage.js";
import { text } from "../words.js";

/**
 * @typedef {import("../players/roster.js").Player} Player
 * @typedef {{file: string, player: Omit<Player, "id">, records: Record<string, unknown>}} Backup
 */

const ONE = "lilyflip-backup";
const SEVERAL = "lilyflip-players";
const VERSION = 1;
// Several times what 30 players of 200 games need.
const MAX_BYTES = 32 * 2 ** 20;

/** Its message is a whole sentence for the player. */
export class BadBackup extends Error {}

/**
 * Downloads one file.
 * @param {Player[]} players
 * @returns {Promise<string>} What happened, for the player.
 */
export async function exportPlayers(players) {
  await Promise.all(players.map(({ id }) => loadRecords(id)));
  if (!players.every(({ id }) => recordsOf(id).isWhole)) return text("pages/shared.storage.no-archive");
  if (players.every(({ id, name }) => !name && !recordsOf(id).namesUnder("").length))
    return text("pages/backup.export.nothing");
  const exports = players.map(({ id }) => {
    const { mark, name, animal } = keepPlayer({ ...playerWith(id), exported: Date.now() }) ?? playerWith(id);
    return { format: ONE, version: VERSION, player: { mark, name, animal }, records: asPlayer(id, exportRecords) };
  });
  const content = exports.length > 1 ? { format: SEVERAL, version: VERSION, exports } : exports[0];
  const who = exports.length > 1 ? [] : (players[0].name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(content)], { type: "application/json" }));
  link.download = `${["lilyflip", ...who, new Date().toISOString().slice(0, 10)].join("-")}.json`;
  link.click();
  return text("pages/backup.export.done", { file: link.download });
}

/**
 * @param {File} file
 * @returns {Promise<Backup[]>} One for each player in it.
 */
export async function readBackups(file) {
  const facts = { file: file.name, megabytes: MAX_BYTES / 2 ** 20 };
  if (file.size > MAX_BYTES) throw new BadBackup(text("pages/backup.import.large", facts));
  const content = await new Response(file).json().catch(() => null);
  if (![ONE, SEVERAL].includes(content?.format)) throw new BadBackup(text("pages/backup.import.foreign", facts));
  const exports = content.format === ONE ? [content] : [content.exports].flat();
  if ([content, ...exports].some((each) => each?.version > VERSION))
    throw new BadBackup(text("pages/backup.import.newer", facts));
  if (!exports.length || exports.some((each) => each?.version !== VERSION || each.records?.constructor !== Object)) {
    throw new BadBackup(text("pages/backup.import.damaged", facts));
  }
  return exports.map(({ player, records }) => ({ file: file.name, player: detailsIn(player), records }));
}
