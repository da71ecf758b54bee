/** The Players page: one table of everyone on the device, for a parent or a teacher. */

import { offerBackup } from "../../parts/backup/card.js";
import { isVacant } from "../../parts/backup/files.js";
import { find } from "../../parts/dom.js";
import { make } from "../../parts/elements.js";
import { groupOf } from "../../shell/groups/known.js";
import { consult } from "../../shell/history/consult.js";
import { Store } from "../../shell/history/store.js";
import { animalOf } from "../../shell/players/chooser.js";
import { editPlayer } from "../../shell/players/editor.js";
import { allPlayers, currentId, nameOf, playerWith } from "../../shell/players/roster.js";
import { Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { dateOf, numeral, text } from "../../shell/words.js";
import { offerDevice } from "./device.js";
import { confirmRemoval } from "./removal.js";

/** @typedef {import("../../shell/players/roster.js").Player} Player */

const NOTHING = "–";

const tasks = new Tasks();
/** @type {HTMLTemplateElement} */
const template = find("#player-row");

/** @param {Player} player */
function rowOf(player) {
  const [row, name] = [find("tr", document.importNode(template.content, true)), nameOf(player)];
  find("th", row).append(make("span", "who", animalOf(player), make("bdi", "", name)));
  find("[role=group]", row).setAttribute("aria-label", name);
  find(".change", row).addEventListener("click", () => editPlayer(playerWith(player.id)));
  find(".remove", row).addEventListener("click", () => confirmRemoval(playerWith(player.id)));
  const group = groupOf(player.id);
  // They would only come back from the server.
  find(".remove", row).hidden = group?.kind === "household" && group.role === "member";
  return row;
}

/**
 * @param {string} player
 * @param {AbortSignal} signal
 */
async function figuresOf(player, signal) {
  const summary = await consult("history/progress", {}, signal, { player });
  const { progress: view, games, won, puzzles, last_played: latest } = summary;
  return {
    games: new Store(player).isLost ? text("pages/players.lost", { count: games }) : numeral(games),
    won: numeral(won),
    strength: view.nearest ? numeral(view.strengths[view.strengths.length - 1]) : NOTHING,
    beaten: view.beaten ? text("pages/shared.level", { level: view.beaten }) : NOTHING,
    lessons: text("pages/players.lessons-done", { done: view.lessons_done, all: view.lessons }),
    puzzles: numeral(puzzles),
    weak: view.weak[0]?.name ?? NOTHING,
    latest: latest ? dateOf(latest) : NOTHING,
  };
}

function load() {
  // A teacher who only gathers the class is not one of it.
  const known = allPlayers().filter((each) => !isVacant(each) || new Store(each.id).deeds().length);
  const players = known.length ? known : allPlayers();
  const rows = players.map(rowOf);
  find("tbody").replaceChildren(...rows);
  find("#today").textContent = dateOf(Date.now());
  tasks.run(async (signal) => {
    for (const [index, { id }] of players.entries()) {
      for (const [column, value] of Object.entries(await figuresOf(id, signal))) {
        find(`[data-column=${column}]`, rows[index]).textContent = value;
      }
    }
  });
}

find("#add-another").addEventListener("click", () => editPlayer(null));
find("#print").addEventListener("click", () => print());
const openBackup = offerBackup(allPlayers, load);
/** @type {number | undefined} */
let soon;
// An import adds many players at once.
listen(document, "playerschange", () => {
  clearTimeout(soon);
  soon = setTimeout(load);
});
listen(window, "leave", () => clearTimeout(soon));

export function onVisit() {
  offerDevice();
  // A class's pupils are the teacher's to add.
  find("#add-another").hidden = groupOf(currentId)?.kind === "class";
  openBackup();
  load();
}
