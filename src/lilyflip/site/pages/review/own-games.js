/** "These are all mine": keeps all of one player's games from a file. It counts as an import, and so can be undone. */

import { newImport, undoImport } from "../../parts/backup/importing.js";
import { find } from "../../parts/dom.js";
import { BadFile } from "../../parts/upload.js";
import { consult, exchange, LAST_IMPORT } from "../../shell/history/consult.js";
import { Store } from "../../shell/history/store.js";
import { currentId } from "../../shell/players/roster.js";
import { askToPersist } from "../../shell/storage/safety.js";
import { local, randomName } from "../../shell/storage/storage.js";
import { Tasks } from "../../shell/tasks.js";
import { ask } from "../../shell/transport/api.js";
import { language, sentences, text } from "../../shell/words.js";
import { contentOf } from "./opener.js";

const tasks = new Tasks();

/**
 * Shows the button, or the choice of name, or what came of it.
 * @param {"offer" | "choice" | "outcome"} step
 * @param {string} [words]
 */
function show(step, words = "") {
  for (const name of ["offer", "choice", "outcome"]) find(`#mine-${name}`).hidden = name !== step;
  find("#mine-note").textContent = words;
  if (step !== "offer" || words) find(".mine").scrollIntoView({ block: "nearest" });
}

/** @param {(signal: AbortSignal) => Promise<unknown>} task */
function run(task) {
  const guarded = (/** @type {AbortSignal} */ signal) =>
    task(signal).catch((error) => {
      if (signal.aborted || !(error instanceof BadFile)) throw error;
      show("offer", error.message);
    });
  tasks.run(guarded, (cause) => show("offer", text("pages/review.bad-file.refused", { cause })));
}

/** @param {Blob[]} source One that has just been listed. */
export function offerToKeep(source) {
  tasks.stop();
  show("offer");
  find("#mine-offer").onclick = () => askWhose(source);
}

/** @param {Blob[]} source */
function askWhose(source) {
  run(async (signal) => {
    const content = { ...(await contentOf(source)), language };
    const names = await ask("import/names", content, signal);
    if (!names.length) return show("offer", text("pages/review.mine.nameless"));
    /** @type {HTMLSelectElement} */
    const choice = find("#my-name");
    choice.replaceChildren(
      ...names.map(({ name, games }) => new Option(text("pages/review.mine.option", { name, games }), name)),
    );
    find("#mine-choice").onsubmit = (event) => {
      event.preventDefault();
      run((later) => keep({ ...content, name: choice.value }, later));
    };
    show("choice");
    choice.focus();
  });
}

/**
 * @param {import("service").OwnGamesRequest} request
 * @param {AbortSignal} signal
 */
async function keep(request, signal) {
  const { games, ...left } = await ask("import/own", request, signal);
  await consult("history/record", {}, signal);
  const [store, batch] = [new Store(currentId), randomName()];
  const wish = { own_games: games };
  const { view: kept, changes } = await exchange(store, "history/keep", wish, () => [], signal);
  let isSaved = true;
  if (kept) {
    const arrivals = { [currentId]: { games: kept, added: kept } };
    local.set(LAST_IMPORT, JSON.stringify({ ...newImport(batch), arrivals }));
    isSaved = await store.change(changes.map((each) => ({ ...each, name: `${batch}.${each.name}` })));
    askToPersist();
  }
  const known = games.length - kept + left.repeats;
  const outcome = sentences(
    text("pages/review.mine.kept", { count: kept }),
    known > 0 && text("pages/review.mine.known", { count: known }),
    left.others > 0 && text("pages/review.mine.others", { count: left.others }),
    left.unfinished > 0 && text("pages/review.mine.unfinished", { count: left.unfinished }),
    left.unreadable > 0 && text("pages/review.mine.unreadable", { count: left.unreadable }),
    left.older > 0 && text("pages/review.mine.older", { count: left.older }),
    !isSaved && text("pages/backup.import.failed"),
  );
  if (!games.length) return show("choice", outcome);
  show("outcome", outcome);
  Object.assign(find("#mine-undo"), { hidden: !kept, onclick: () => undo(batch) });
  find("#mine-outcome a").focus();
}

/** @param {string} batch */
async function undo(batch) {
  find("#mine-undo").hidden = true;
  // Once begun it is finished, even if the page is left.
  const outcome = await undoImport(batch, new AbortController().signal);
  if (!document.getElementById("mine-undo")) return;
  if (outcome !== "undone") return show("outcome", text("pages/backup.import.too-late"));
  show("choice", text("pages/backup.import.undone"));
  find("#my-name").focus();
}
