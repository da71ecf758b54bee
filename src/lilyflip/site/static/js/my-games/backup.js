/** One file that holds everything saved in this browser. docs/reference/storage.md describes the format. */

// Every kind of record is exported. A kind imported here is also checked and merged by its own store.
import "../endgames/progress.js";
import "../lessons/progress.js";
import "../matches.js";
import "../puzzles/progress.js";
import "../settings.js";
import "./deleted.js";
import { ask } from "../api.js";
import { isPlayed } from "../games.js";
import { exportRecords, importAside, importRecord } from "../storage.js";
import { Refusal } from "../tasks.js";
import { sentences, text } from "../words.js";

const FORMAT = "lilyflip-backup";
const VERSION = 1;
// Several times what a browser will store.
const MAX_BYTES = 32 * 2 ** 20;

/** @returns {string} What happened, for the player. */
export function exportAll() {
  const records = exportRecords();
  if (!Object.keys(records).length) return text("pages/games.export.nothing");
  const json = JSON.stringify({ format: FORMAT, version: VERSION, records });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = `lilyflip-${new Date().toISOString().slice(0, 10)}.json`;
  link.click();
  return text("pages/games.export.done", { file: link.download });
}

/**
 * @param {File} file
 * @returns {Promise<string>} What happened, for the player.
 */
export async function importAll(file) {
  const backup = await parse(file);
  const fault = faultIn(backup);
  if (fault) return text(fault, { file: file.name });
  const tally = { games: 0, added: 0, known: 0, aside: 0, failed: 0 };
  for (const [name, record] of Object.entries(backup.records)) {
    const isGame = name.startsWith("game:");
    const fate = isGame && (await isRefused(record)) ? importAside(name, record) : importRecord(name, record);
    tally[fate === "added" && isGame && isPlayed(record) ? "games" : fate] += 1;
  }
  const news = [
    tally.games > 0 && text("pages/games.import.games", { count: tally.games }),
    tally.added > 0 && text("pages/games.import.added", { count: tally.added }),
    tally.aside > 0 && text("pages/games.import.aside", { count: tally.aside }),
    tally.failed > 0 && text("pages/games.import.failed", { count: tally.failed }),
  ];
  return sentences(...news) || text("pages/games.import.known");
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

/**
 * The key of the message that says what is wrong, if anything is.
 * @param {any} backup
 */
function faultIn(backup) {
  if (backup?.format !== FORMAT) return "pages/games.import.foreign";
  if (backup.version > VERSION) return "pages/games.import.newer";
  if (backup.version !== VERSION || backup.records?.constructor !== Object) return "pages/games.import.damaged";
  return null;
}
