/** The card "Keep them safe", with Export and Import. */

import { find } from "../dom.js";
import { followStoredLook } from "../look.js";
import { askToPersist, risk } from "../safety.js";
import { dateOf, sentences, text } from "../words.js";
import { chooseDestinations, playerFor } from "./destinations.js";
import { BadBackup, exportPlayers, readBackups } from "./files.js";
import { describeTally, emptyTally, importRecords } from "./importing.js";

/** @typedef {import("../players/roster.js").Player} Player */

/** @param {string} words */
function report(words) {
  find("#report").textContent = words;
  find("#report").scrollIntoView({ block: "nearest" });
}

/**
 * A bad file does not hold up the others.
 * @param {File[]} files
 * @returns {Promise<string>} What happened, for the player.
 */
async function importFiles(files) {
  const [backups, faults] = [/** @type {import("./files.js").Backup[]} */ ([]), /** @type {string[]} */ ([])];
  for (const file of files) {
    try {
      backups.push(...(await readBackups(file)));
    } catch (error) {
      if (!(error instanceof BadBackup)) throw error;
      faults.push(error.message);
    }
  }
  const choices = backups.length ? await chooseDestinations(backups) : null;
  if (!choices) return sentences(...faults);
  report(text("pages/backup.import.checking"));
  const [tally, added] = [emptyTally(), /** @type {Player[]} */ ([])];
  for (const [index, backup] of backups.entries()) {
    const player = playerFor(backup, choices[index], added);
    if (player) await importRecords(backup.records, player, tally);
    else tally.failed += Object.keys(backup.records).length;
  }
  askToPersist();
  const news = sentences(
    added.length > 0 && text("pages/backup.import.players", { count: added.length }),
    describeTally(tally),
  );
  return sentences(news || text("pages/backup.import.known"), ...faults);
}

/** @param {Player[]} players */
async function showRisk(players) {
  const exported = Math.min(...players.map((player) => player.exported ?? 0));
  const date = dateOf(exported);
  const last = exported > 0 && text("pages/backup.export.last", { date });
  find("#risk").textContent = sentences(text("pages/shared.risk", { risk: await risk() }), last);
}

/**
 * @param {() => Player[]} players Whose records Export takes.
 * @param {() => void} onImport
 */
export function offerBackup(players, onImport) {
  /** @type {HTMLInputElement} */
  const chooser = find("#backup");
  find("#export").addEventListener("click", async () => {
    report(await exportPlayers(players()));
    showRisk(players());
  });
  find("#import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const outcome = await importFiles([...(chooser.files ?? [])]);
    chooser.value = "";
    followStoredLook();
    onImport();
    report(outcome);
  });
  showRisk(players());
}
