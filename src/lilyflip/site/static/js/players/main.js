/** The Players page: one table of everyone on the device, for a parent or a teacher. */

import { ask } from "../api.js";
import { offerBackup } from "../backup/card.js";
import { find } from "../dom.js";
import { savedGames } from "../games.js";
import { currentLook } from "../look.js";
import { make } from "../parts/elements.js";
import { catchUpResults } from "../progress/results.js";
import { progressRequest } from "../progress/summary.js";
import { allResults } from "../puzzles/progress.js";
import { makeRoom } from "../records.js";
import { asPlayer, loadRecords } from "../storage.js";
import { Tasks } from "../tasks.js";
import { dateOf, numeral, text } from "../words.js";
import { animalOf } from "./chooser.js";
import { editPlayer } from "./editor.js";
import { confirmRemoval } from "./removal.js";
import { allPlayers, nameOf, playerWith } from "./roster.js";

/** @typedef {import("./roster.js").Player} Player */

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
  return row;
}

/**
 * @param {string} player
 * @param {AbortSignal} signal
 */
async function figuresOf(player, signal) {
  await loadRecords(player);
  await catchUpResults(player, signal);
  await makeRoom();
  const request = asPlayer(player, progressRequest);
  const view = await ask("progress", { ...request, look: currentLook() }, signal);
  const latest = asPlayer(player, () => Math.max(savedGames()[0]?.saved ?? 0, allResults().at(-1)?.saved ?? 0));
  return {
    games: numeral(request.results.length),
    won: numeral(request.results.filter(({ margin }) => margin > 0).length),
    strength: view.nearest ? numeral(view.strengths[view.strengths.length - 1]) : NOTHING,
    beaten: view.beaten ? text("pages/shared.level", { level: view.beaten }) : NOTHING,
    lessons: text("pages/players.lessons-done", { done: view.lessons_done, all: view.lessons }),
    puzzles: numeral(request.puzzles),
    weak: view.weak[0]?.name ?? NOTHING,
    latest: latest ? dateOf(latest) : NOTHING,
  };
}

function load() {
  const players = allPlayers();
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
offerBackup(allPlayers, load);
document.addEventListener("playerschange", load);
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();
