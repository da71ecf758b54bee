/** The card "Keep them safe", with Export and Import. */

import { find } from "../dom.js";
import { lastImport } from "../history/consult.js";
import { followStoredLook } from "../look.js";
import { make } from "../parts/elements.js";
import { animalOf } from "../players/chooser.js";
import { currentId, nameOf, playerWith, switchTo } from "../players/roster.js";
import { askToPersist, risk } from "../safety.js";
import { Refusal } from "../tasks.js";
import { dateOf, sentences, text } from "../words.js";
import { chooseDestinations } from "./destinations.js";
import { BadBackup, exportPlayers, readBackups } from "./files.js";
import { bringIn, isIdle, undoImport } from "./importing.js";

/**
 * @typedef {import("../players/roster.js").Player} Player
 * @typedef {import("./importing.js").Import} Import
 */

const { signal } = new AbortController();
/** @type {string | undefined} The import that the card tells of. */
let shown;
const UNDOING = {
  undone: "pages/backup.import.undone",
  "too-late": "pages/backup.import.too-late",
  unreachable: "pages/shared.storage.no-archive",
};

/**
 * @param {string} words
 * @param {Import | null} [done] Where its games went is listed.
 */
function show(words, done) {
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
  find("#report").textContent = words;
  find("#arrivals").replaceChildren(...rows);
  shown = done?.batch;
  find("#undo-import").hidden = !done || lastImport()?.batch !== done.batch;
}

const ownImport = () => (lastImport()?.by === currentId ? lastImport() : null);

/** @type {typeof show} */
function report(words, done) {
  show(words, done);
  find("#outcome").scrollIntoView({ block: "nearest" });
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
 * @param {File[]} files
 * @param {boolean} isForOneself
 * @returns {Promise<Parameters<typeof show>>}
 */
async function importFiles(files, isForOneself) {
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
  show("");
  const choices = backups.length ? await chooseDestinations(backups, isForOneself, signal) : null;
  const last = ownImport();
  if (!choices) return last && !faults.length ? [describe(last), last] : [sentences(...faults)];
  const onProgress = (/** @type {number} */ index) => {
    report(text("pages/backup.import.checking", { number: index + 1, all: backups.length }));
  };
  const done = await bringIn(backups, choices, onProgress, signal);
  askToPersist();
  return [sentences(describe(done), ...faults), isIdle(done) ? null : done];
}

/** @param {Player[]} players */
async function showRisk(players) {
  const exported = Math.min(...players.map((player) => player.exported ?? 0));
  const date = dateOf(exported);
  const last = exported > 0 && text("pages/backup.export.last", { date });
  find("#risk").textContent = sentences(text("pages/shared.risk", { risk: await risk() }), last);
}

/**
 * @param {() => Player[]} players Whose histories Export takes.
 * @param {() => void} onChange
 * @param {boolean} [isForOneself] Whether a file that is imported here is most likely the player's own.
 */
export function offerBackup(players, onChange, isForOneself = false) {
  /** @type {HTMLInputElement} */
  const chooser = find("#backup");
  let queue = Promise.resolve();
  /** @param {() => Promise<Parameters<typeof show>>} work One thing at a time. */
  const inTurn = (work) => {
    queue = queue.then(work).then(
      (outcome) => report(...outcome),
      (error) =>
        error instanceof Refusal
          ? report(text("pages/shared.server.refused", { cause: error.message }))
          : reportError(error),
    );
  };
  const redraw = () => {
    followStoredLook();
    onChange();
  };
  find("#export").addEventListener("click", () =>
    inTurn(async () => [await exportPlayers(players()).finally(() => showRisk(players()))]),
  );
  find("#import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    inTurn(() => importFiles(files, isForOneself).finally(redraw));
  });
  find("#undo-import").addEventListener("click", () =>
    inTurn(async () => [text(UNDOING[await undoImport(shown, signal).finally(redraw)])]),
  );
  showRisk(players());
  const last = ownImport();
  if (last) show(describe(last), last);
}
