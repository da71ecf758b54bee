/** The card "Keep them safe", with Export and Import. */

import { lastImport } from "../../shell/history/consult.js";
import { followStoredLook } from "../../shell/look.js";
import { animalOf } from "../../shell/players/chooser.js";
import { currentId, nameOf, playerWith, switchTo } from "../../shell/players/roster.js";
import { askToPersist, risk } from "../../shell/storage/safety.js";
import { Refusal } from "../../shell/tasks.js";
import { dateOf, sentences, text } from "../../shell/words.js";
import { find } from "../dom.js";
import { make } from "../elements.js";
import { chooseDestinations } from "./destinations.js";
import { BadBackup, exportPlayers, readBackups } from "./files.js";
import { bringIn, isIdle, undoImport } from "./importing.js";

/**
 * @typedef {import("../../shell/players/roster.js").Player} Player
 * @typedef {import("./importing.js").Import} Import
 */

// An import that has begun is finished, even if its page is left.
const { signal } = new AbortController();
let queue = Promise.resolve();
const UNDOING = {
  undone: "pages/backup.import.undone",
  "too-late": "pages/backup.import.too-late",
  unreachable: "pages/shared.storage.no-archive",
};

/**
 * @param {HTMLElement} card
 * @param {string} words
 * @param {Import | null} [done] Where its games went is listed.
 */
function show(card, words, done) {
  const rows = Object.entries(done?.arrivals ?? {}).map(([id, { games }]) => {
    const player = playerWith(id);
    const name = id === currentId && !player.name ? "" : nameOf(player);
    const line = text(name ? "pages/backup.import.went" : "pages/backup.import.stayed", { name, count: games });
    const row = make("li", "", animalOf(player), make("bdi", "", line));
    if (id === currentId && document.documentElement.dataset.page === "games") return row;
    const button = make("button", "button", text("pages/backup.import.open"));
    button.setAttribute("aria-label", text("pages/backup.import.open-label", { name: nameOf(player) }));
    button.addEventListener("click", () => switchTo(id, "games"));
    row.append(button);
    return row;
  });
  find("#report", card).textContent = words;
  find("#arrivals", card).replaceChildren(...rows);
  card.dataset.batch = done?.batch ?? "";
  find("#undo-import", card).hidden = !done || lastImport()?.batch !== done.batch;
}

const ownImport = () => (lastImport()?.by === currentId ? lastImport() : null);

/** @typedef {[words: string, done?: Import | null]} Outcome */

/** @type {typeof show} */
function report(card, words, done) {
  show(card, words, done);
  find("#outcome", card).scrollIntoView({ block: "nearest" });
}

/** @param {Import} done */
function describe(done) {
  const { players, arrivals, removed, aside, isSaved } = done;
  const added = players.filter(({ before }) => !before).length;
  const games = Object.values(arrivals).reduce((sum, each) => sum + each.games, 0);
  const trouble = [
    aside > 0 && text("pages/backup.import.aside", { count: aside }),
    !isSaved && text("pages/backup.import.failed"),
  ];
  if (isIdle(done)) return sentences(...trouble) || text("pages/backup.import.known");
  return sentences(
    added > 0 && text("pages/backup.import.players", { count: added }),
    games > 0 ? text("pages/backup.import.games", { count: games }) : !removed && text("pages/backup.import.added"),
    removed > 0 && text("pages/backup.import.removed", { count: removed }),
    ...trouble,
  );
}

/**
 * A bad file does not hold up the others.
 * @param {HTMLElement} card
 * @param {File[]} files
 * @param {boolean} isForOneself
 * @returns {Promise<Outcome>}
 */
async function importFiles(card, files, isForOneself) {
  const [backups, faults] = [/** @type {import("./files.js").Backup[]} */ ([]), /** @type {string[]} */ ([])];
  for (const file of files) {
    try {
      backups.push(...(await readBackups(file)));
    } catch (error) {
      if (!(error instanceof BadBackup)) throw error;
      faults.push(error.message);
    }
  }
  // What an earlier import did must not be taken for the outcome of this one.
  show(card, "");
  const choices = backups.length ? await chooseDestinations(card, backups, isForOneself, signal) : null;
  const last = ownImport();
  if (!choices) return last && !faults.length ? [describe(last), last] : [sentences(...faults)];
  const onProgress = (/** @type {number} */ index) => {
    report(card, text("pages/backup.import.checking", { number: index + 1, all: backups.length }));
  };
  const done = await bringIn(backups, choices, onProgress, signal);
  askToPersist();
  return [sentences(describe(done), ...faults), isIdle(done) ? null : done];
}

/** @type {(card: HTMLElement, players: Player[]) => Promise<void>} */
async function showRisk(card, players) {
  const exported = Math.min(...players.map((player) => player.exported ?? 0));
  const date = dateOf(exported);
  const last = exported > 0 && text("pages/backup.export.last", { date });
  find("#risk", card).textContent = sentences(
    text("pages/shared.risk", { risk: await risk(players.map(({ id }) => id)) }),
    last,
  );
}

/**
 * @param {() => Player[]} players Whose histories Export takes.
 * @param {() => void} onChange
 * @param {boolean} [isForOneself] Whether a file that is imported here is most likely the player's own.
 * @returns {() => void} To be called on each visit.
 */
export function offerBackup(players, onChange, isForOneself = false) {
  const card = find(".backup");
  /** @type {HTMLInputElement} */
  const chooser = find("#backup");
  /** @param {() => Promise<Outcome>} work One thing at a time, on whichever page. */
  const inTurn = (work) => {
    queue = queue.then(work).then(
      (outcome) => report(card, ...outcome),
      (error) =>
        error instanceof Refusal
          ? report(card, text("pages/shared.server.refused", { cause: error.message }))
          : reportError(error),
    );
  };
  const redraw = () => {
    followStoredLook();
    if (card.isConnected) onChange();
  };
  find("#export").addEventListener("click", () =>
    inTurn(async () => [await exportPlayers(players()).finally(() => showRisk(card, players()))]),
  );
  find("#import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    inTurn(() => importFiles(card, files, isForOneself).finally(redraw));
  });
  find("#undo-import").addEventListener("click", () =>
    inTurn(async () => [text(UNDOING[await undoImport(card.dataset.batch, signal).finally(redraw)])]),
  );
  return async () => {
    showRisk(card, players());
    show(card, "");
    // An import that another page began may still be running.
    const before = lastImport();
    await queue;
    const last = ownImport();
    if (last && !find("#report", card).textContent) show(card, describe(last), last);
    if (JSON.stringify(before) !== JSON.stringify(lastImport())) redraw();
  };
}
