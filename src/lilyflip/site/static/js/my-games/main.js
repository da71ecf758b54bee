/** The My games page. A card stays in its list until the page is opened again, so that nothing moves under a finger. */

import { ask } from "../api.js";
import { offerBackup } from "../backup/card.js";
import { find } from "../dom.js";
import { isPlayed, savedGames, setAside } from "../games.js";
import { currentLook } from "../look.js";
import { currentPlayer } from "../players/roster.js";
import { recordsLoaded } from "../storage.js";
import { Refusal, Tasks } from "../tasks.js";
import { drawCard } from "./card.js";
import { deletedGames, deleteGame, putBack, removeForGood } from "./deleted.js";

/**
 * @typedef {import("./card.js").Card} Card
 * @typedef {{id: string, cards: Card[], shown: number}} List
 */

const AT_A_TIME = 12;

await recordsLoaded;

const pictures = new Tasks();
/** @type {{lists: List[]}} */
const state = { lists: [] };

function render() {
  for (const { id, cards, shown } of state.lists) {
    const [section, list] = [find(`#${id}`), find(`#${id} ul`)];
    const elements = cards.slice(0, shown).map((card) => drawCard(card, setDeleted));
    for (const old of [...list.children]) if (!elements.some((element) => element === old)) old.remove();
    list.append(...elements.filter((element) => !element.isConnected));
    section.hidden = !cards.length;
    find(".more", section).hidden = cards.length <= shown;
  }
  find("#no-games").hidden = allCards().length > 0;
  find("#remove-for-good").hidden = !allCards().some(({ deleted }) => deleted);
}

const allCards = () => state.lists.flatMap(({ cards }) => cards);

function load() {
  const games = savedGames().filter(isPlayed);
  const groups = {
    unfinished: games.filter((game) => !game.finished),
    finished: games.filter((game) => game.finished),
    deleted: deletedGames(),
  };
  state.lists = Object.entries(groups).map(([id, group]) => {
    return { id, cards: group.map((game) => ({ game, deleted: id === "deleted" })), shown: AT_A_TIME };
  });
  fetchPictures();
}

function fetchPictures() {
  render();
  pictures.run((signal) => {
    const visible = state.lists.flatMap(({ cards, shown }) => cards.slice(0, shown));
    return Promise.all(visible.map((card) => fetchPicture(card, signal)));
  });
}

/**
 * @param {Card} card
 * @param {AbortSignal} signal
 */
async function fetchPicture(card, signal) {
  const { start, moves, scoring, hop, stopped } = card.game;
  try {
    card.view = await ask("game", { start, moves, scoring, hop, stopped, look: currentLook() }, signal);
    drawCard(card, setDeleted);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (card.deleted) return;
    setAside(card.game);
    keepCards((each) => each !== card);
  }
}

/** @param {(card: Card) => boolean} stays */
function keepCards(stays) {
  for (const list of state.lists) list.cards = list.cards.filter(stays);
  render();
}

/**
 * @param {Card} card
 * @param {boolean} deleted
 */
function setDeleted(card, deleted) {
  if (deleted) card.game = deleteGame(card.game);
  card.deleted = deleted || !putBack(card.game);
  render();
}

for (const section of document.querySelectorAll("section:has(.more)")) {
  find(".more", section).addEventListener("click", () => {
    const list = /** @type {List} */ (state.lists.find(({ id }) => id === section.id));
    const first = list.cards[list.shown];
    list.shown += AT_A_TIME;
    fetchPictures();
    find(first.deleted ? ".put-back" : "a:not([hidden])", drawCard(first, setDeleted)).focus();
  });
}
find("#remove-for-good").addEventListener("click", () => {
  for (const { game, deleted } of allCards()) if (deleted) removeForGood(game);
  keepCards(({ deleted }) => !deleted);
});
offerBackup(() => [currentPlayer()], load);
document.addEventListener("lookchange", fetchPictures);
// The Back button may bring the page out of the browser's memory.
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();
