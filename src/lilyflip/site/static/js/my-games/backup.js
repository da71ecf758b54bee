/** One file that holds everything saved in this browser. docs/reference/storage.md describes the format. */

// Every kind of record is exported. A kind imported here is also checked and merged by its own store.
import "../lessons/progress.js";
import "../matches.js";
import "../puzzles/progress.js";
import "../settings.js";
import "./deleted.js";
import { ask } from "../api.js";
import { isPlayed } from "../games.js";
import { exportRecords, importAside, importRecord } from "../storage.js";
import { Refusal } from "../tasks.js";

const FORMAT = "lilyflip-backup";
const VERSION = 1;
// Several times what a browser will store.
const MAX_BYTES = 32 * 2 ** 20;

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @returns {string} What happened, for the player. */
export function exportAll() {
  const records = exportRecords();
  if (!Object.keys(records).length) return "There is nothing to export yet.";
  const text = JSON.stringify({ format: FORMAT, version: VERSION, records });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `lilyflip-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  return `Look for ${link.download} in your downloads.`;
}

/**
 * @param {File} file
 * @returns {Promise<string>} What happened, for the player.
 */
export async function importAll(file) {
  const backup = await parse(file);
  const fault = faultIn(backup);
  if (fault) return `“${file.name}” ${fault} Nothing was changed.`;
  const tally = { games: 0, added: 0, known: 0, aside: 0, failed: 0 };
  for (const [name, record] of Object.entries(backup.records)) {
    const isGame = name.startsWith("game:");
    const fate = isGame && (await isRefused(record)) ? importAside(name, record) : importRecord(name, record);
    tally[fate === "added" && isGame && isPlayed(record) ? "games" : fate] += 1;
  }
  const news = [
    tally.games && `Brought in ${counted(tally.games, "game")}.`,
    tally.added && `Brought in ${counted(tally.added, "other record")}, such as settings or progress.`,
    tally.aside && `Set aside ${counted(tally.aside, "record")}: damaged, newer, or at odds with what is here.`,
    tally.failed &&
      `Could not save ${counted(tally.failed, "record")}: storage is full or switched off. Keep the file.`,
  ];
  return news.filter(Boolean).join(" ") || "Everything in that file is here already.";
}

/**
 * Only the server knows the rules, and a game that breaks them must not replace a sound copy.
 * @param {any} game
 */
async function isRefused(game) {
  const { start, moves, scoring, hop } = game ?? {};
  try {
    await ask("game", { start, moves, scoring, hop }, new AbortController().signal);
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

/** @param {File} file */
async function parse(file) {
  try {
    return file.size > MAX_BYTES ? null : JSON.parse(await file.text());
  } catch {
    return null;
  }
}

/** @param {any} backup */
function faultIn(backup) {
  if (backup?.format !== FORMAT) {
    return "is damaged, or wasn't made by Export. For a game from another program, use Review any game.";
  }
  if (backup.version > VERSION) return "is from a newer Lilyflip. Update this one to import it.";
  if (backup.version !== VERSION || backup.records?.constructor !== Object) return "is damaged.";
  return null;
}
