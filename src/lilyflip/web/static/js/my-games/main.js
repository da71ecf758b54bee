/** Starts the page My games: the two lists, and export and import. */

import { ask, Refusal } from "../api.js";
import { find } from "../dom.js";
import { savedGames, setAside } from "../games.js";
import { currentLook } from "../look.js";
import { exportAll, importAll } from "./backup.js";
import { makeCard, paintCard } from "./card.js";

const AT_A_TIME = 12;

/** @type {HTMLInputElement} */
const chooser = find("#backup");
const report = find("#report");
let listing = new AbortController();

function showGames() {
  listing.abort();
  listing = new AbortController();
  const games = savedGames().filter((game) => game.moves.length > 0);
  find("#no-games").hidden = games.length > 0;
  for (const section of [find("#unfinished"), find("#finished")]) {
    const waiting = games.filter((game) => Boolean(game.finished) === (section.id === "finished"));
    section.hidden = waiting.length === 0;
    find("ul", section).replaceChildren();
    find(".more", section).onclick = () => find("a", showMore(section, waiting)[0]).focus();
    showMore(section, waiting);
  }
}

/**
 * Moves the first few waiting games into a list, and returns their cards.
 * @param {HTMLElement} section
 * @param {import("../games.js").SavedGame[]} waiting
 */
function showMore(section, waiting) {
  const cards = waiting.splice(0, AT_A_TIME).map((game) => {
    const card = makeCard(game);
    paint(card, game, listing.signal);
    return card;
  });
  find("ul", section).append(...cards);
  find(".more", section).hidden = waiting.length === 0;
  return cards;
}

/**
 * @param {HTMLElement} card
 * @param {import("../games.js").SavedGame} game
 * @param {AbortSignal} signal
 */
async function paint(card, game, signal) {
  const { start, moves, scoring, hop } = game;
  try {
    paintCard(card, game, await ask("game", { start, moves, scoring, hop, look: currentLook() }, signal));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    setAside(game);
    card.remove();
  }
}

find("#export").addEventListener("click", () => {
  report.textContent = exportAll();
});
find("#import").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  report.textContent = "Checking the file…";
  report.textContent = await importAll(file);
  chooser.value = "";
  showGames();
});
document.addEventListener("lookchange", showGames);
// Unlike a plain call, this also runs when the Back button brings the page out of the browser's memory.
addEventListener("pageshow", showGames);
