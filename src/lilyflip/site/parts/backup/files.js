/** The files that Export writes and Import reads. docs/reference/storage.md describes them. */

import { consult, hasEarlierRecords, hasHistory, today } from "../../shell/history/consult.js";
import { Store } from "../../shell/history/store.js";
import { detailsIn, keepPlayer, playerWith } from "../../shell/players/roster.js";
import { attempt, keysOf, local } from "../../shell/storage/storage.js";
import { sentences, text } from "../../shell/words.js";
import { saveFile } from "../download.js";

/**
 * @typedef {import("../../shell/players/roster.js").Player} Player
 *
 * @typedef {object} Backup One player's part of a file.
 * @property {string} file
 * @property {Omit<Player, "id">} player
 * @property {Record<string, unknown>} settings
 * @property {Record<string, unknown>} seats
 * @property {import("service").Bundle[]} bundles
 * @property {Map<string, string>} records Of an earlier release.
 */

const [ONE, SEVERAL] = ["lilyflip-backup", "lilyflip-players"];
const VERSION = 2;
// A browser cannot read a text of twice this. Export begins another file long before.
const MOST_MEGABYTES = 256;

/** Its message is a whole sentence for the player. */
export class BadBackup extends Error {}

/** Someone with no name and no history is only a place at the device. */
export const isVacant = (/** @type {Player} */ { id, name }) => !name && !hasHistory(id);

/** @param {string} prefix */
const storedUnder = (prefix) =>
  Object.fromEntries(local.keysUnder(prefix).map((name) => [name, local.read(prefix + name)]));

/**
 * @param {string} id
 * @returns {Promise<Blob | null>} Null if some of their history cannot be reached.
 */
async function exportOf(id) {
  const store = new Store(id);
  if (store.deeds().length || hasEarlierRecords(id)) {
    await consult("history/record", {}, new AbortController().signal, { player: id });
  }
  const { bundles, isWhole } = await store.read();
  if (!isWhole || hasEarlierRecords(id)) return null;
  /** @type {Record<string, unknown[]>} */
  const shelves = Object.create(null);
  for (const { shelf, text } of bundles) {
    shelves[shelf] ??= [];
    shelves[shelf].push(shelf === "aside" ? text : (attempt(() => JSON.parse(text)) ?? text));
  }
  const { mark, aliases, name, animal } = keepPlayer(playerWith(id)) ?? playerWith(id);
  const [settings, seats] = [storedUnder(`${keysOf(id).records}setting:`), storedUnder(keysOf(id).seats)];
  return new Blob([JSON.stringify({ player: { mark, aliases, name, animal }, settings, seats, shelves })]);
}

/**
 * @param {Blob[]} exports
 * @param {string[]} words Of the file's name.
 */
function download(exports, words) {
  const parts = [
    `{"format":"${SEVERAL}","version":${VERSION},"exports":[`,
    ...exports.flatMap((each) => [",", each]).slice(1),
    "]}",
  ];
  const file = `${["lilyflip", ...words].join("-")}.json`;
  saveFile(file, "application/json", parts);
  return text("pages/backup.export.done", { file });
}

/**
 * @param {Player[]} everyone
 * @returns {Promise<string>} What happened, for the player.
 */
export async function exportPlayers(everyone) {
  const players = everyone.filter((each) => !isVacant(each) || new Store(each.id).deeds().length);
  if (!players.length) return text("pages/backup.export.nothing");
  /** @type {Blob[][]} */
  const files = [[]];
  for (const { id } of players) {
    const part = await exportOf(id);
    if (!part) return text("pages/shared.storage.no-archive");
    const last = files[files.length - 1];
    if (last.length && new Blob([...last, part]).size > MOST_MEGABYTES * 2 ** 20 * 0.9) files.push([part]);
    else last.push(part);
  }
  const who = players.length > 1 ? [] : (players[0].name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  const isPartial = players.some(({ id }) => new Store(id).isLost);
  const name = [...who, today(), ...(isPartial ? ["partial"] : [])];
  const reports = files.map((exports, index) => download(exports, index ? [...name, `${index + 1}`] : name));
  if (isPartial) return text("pages/backup.export.partial");
  for (const { id } of players) keepPlayer({ ...playerWith(id), exported: Date.now() });
  return sentences(...reports);
}

/** @param {unknown} value */
const isObject = (value) => value?.constructor === Object;

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));

/**
 * @param {File} file
 * @returns {Promise<Backup[]>} One for each player in it.
 */
export async function readBackups(file) {
  const facts = { file: file.name, megabytes: MOST_MEGABYTES };
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new BadBackup(text("pages/backup.import.large", facts));
  const content = await new Response(file).json().catch(() => null);
  if (![ONE, SEVERAL].includes(content?.format)) throw new BadBackup(text("pages/backup.import.foreign", facts));
  if (content.version > VERSION) throw new BadBackup(text("pages/backup.import.newer", facts));
  const exports = content.format === ONE ? [content] : [content.exports].flat();
  const isSound = (/** @type {any} */ each) =>
    content.version === 1
      ? isObject(each?.records)
      : isObject(each?.shelves) && Object.values(each.shelves).every(Array.isArray);
  if (!exports.length || !exports.every(isSound)) throw new BadBackup(text("pages/backup.import.damaged", facts));
  return exports.map(({ player, settings, seats, shelves = {}, records = {} }) => {
    const old = Object.entries(records);
    const oldSettings = old.flatMap(([name, value]) => (name.startsWith("setting:") ? [[name.slice(8), value]] : []));
    return {
      file: file.name,
      player: detailsIn(player),
      settings: { ...Object.fromEntries(oldSettings), ...settings },
      seats: { ...seats },
      bundles: Object.entries(shelves).flatMap(([shelf, all]) =>
        all.map((/** @type {unknown} */ each, /** @type {number} */ index) => ({
          shelf: shelf.slice(0, 200),
          name: `${index}`,
          text: asText(each),
        })),
      ),
      records: new Map(
        old.flatMap(([name, value]) => (name.startsWith("setting:") ? [] : [[name.slice(0, 200), asText(value)]])),
      ),
    };
  });
}
