/** Adds the records of an export to a player's. */

// A kind of record that is imported here is checked and merged by its own store.
import "../endgames/progress.js";
import "../explore/studies.js";
import "../lessons/progress.js";
import "../matches.js";
import "../my-games/deleted.js";
import "../openings/misses.js";
import "../puzzles/progress.js";
import "../settings.js";
import { isPlayed } from "../games.js";
import { leadsIn } from "../progress/results.js";
import { makeRoom, recordsOf } from "../records.js";
import { asPlayer, importAside, importRecord, loadRecords } from "../storage.js";
import { sentences, text } from "../words.js";

/** @typedef {Record<import("../storage.js").Fate | "games", number>} Tally */

const BETWEEN_TIDYING = 500;

/** @returns {Tally} */
export const emptyTally = () => ({ games: 0, added: 0, known: 0, aside: 0, failed: 0 });

/**
 * @param {Record<string, any>} records
 * @param {string} player
 * @param {Tally} tally Is added to.
 */
export async function importRecords(records, player, tally) {
  const games = Object.keys(records).filter((name) => name.startsWith("game:"));
  // Only the service knows the rules, and a game that breaks them must not replace a sound copy.
  const leads = await leadsIn(
    games.map((name) => records[name]),
    new AbortController().signal,
  );
  const refused = new Set(games.filter((_, index) => leads[index] === "refused"));
  for (const [index, [name, record]] of Object.entries(records).entries()) {
    if (index % BETWEEN_TIDYING === 0) await makeRoom().then(() => loadRecords(player));
    const bringIn = refused.has(name) ? importAside : importRecord;
    // Without the archive, there is no telling what the record would replace.
    const fate = recordsOf(player).isWhole ? asPlayer(player, () => bringIn(name, record)) : "failed";
    tally[fate === "added" && name.startsWith("game:") && isPlayed(record) ? "games" : fate] += 1;
  }
}

/** @param {Tally} tally */
export const describeTally = ({ games, added, aside, failed }) =>
  sentences(
    games > 0 && text("pages/backup.import.games", { count: games }),
    added > 0 && text("pages/backup.import.added", { count: added }),
    aside > 0 && text("pages/backup.import.aside", { count: aside }),
    failed > 0 && text("pages/backup.import.failed", { count: failed }),
  );
