/** The My games page. A card stays in its list until the page is opened again, so that nothing moves under a finger. */

import { offerBackup } from "../../parts/backup/card.js";
import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { groupOf } from "../../shell/groups/known.js";
import { consult, hasEarlierRecords, note, record } from "../../shell/history/consult.js";
import { Store } from "../../shell/history/store.js";
import { notify } from "../../shell/notices.js";
import { currentId, currentPlayer } from "../../shell/players/roster.js";
import { Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { drawCard } from "./card.js";

/**
 * @typedef {import("./card.js").Card} Card
 * @typedef {{id: string, cards: Card[], waiting: string[]}} List `waiting` are the games that are not shown yet.
 */

const AT_A_TIME = 12;

const store = new Store(currentId);
const tasks = new Tasks();
const erasing = findDialog("#erasing");
/** @type {List[]} */
let lists = [];

const allCards = () => lists.flatMap(({ cards }) => cards);
const inTheBin = () => lists.find(({ id }) => id === "deleted")?.cards.filter(({ deleted }) => deleted) ?? [];

function render() {
  for (const { id, cards, waiting } of lists) {
    const [section, list] = [find(`#${id}`), find(`#${id} ul`)];
    const elements = cards.map((card) => drawCard(card, setDeleted));
    for (const old of [...list.children]) if (!elements.some((element) => element === old)) old.remove();
    list.append(...elements.filter((element) => !element.isConnected));
    section.hidden = !cards.length && !waiting.length;
    find(".more", section).hidden = !waiting.length;
  }
  const isEmpty = lists.every(({ cards, waiting }) => !cards.length && !waiting.length);
  find("#no-games").hidden = !isEmpty || store.isIncomplete || hasEarlierRecords(currentId);
  find("#lost").hidden = !store.isLost;
  find("#remove-for-good").hidden = !inTheBin().length;
}

/**
 * @param {List[]} longer
 * @param {AbortSignal} signal
 */
async function showMore(longer, signal) {
  const games = longer.flatMap(({ waiting }) => waiting.slice(0, AT_A_TIME));
  const found = await consult("history/cards", { games }, signal);
  for (const list of longer) {
    const wanted = list.waiting.splice(0, AT_A_TIME);
    const cards = found.filter(({ game }) => wanted.includes(game.id));
    list.cards.push(...cards.map((each) => ({ ...each, deleted: each.game.deleted })));
  }
}

/** @param {boolean} [isArriving] */
function load(isArriving = false) {
  tasks.run(async (signal) => {
    const groups = await consult("history/games", {}, signal);
    const fresh = Object.entries(groups).map(([id, waiting]) => ({ id, cards: [], waiting }));
    await showMore(fresh, signal);
    // Someone who comes back to a long list finds their place in it.
    /** @param {List} list */
    const isShorter = ({ id, cards, waiting }) =>
      waiting.length > 0 && cards.length < (lists.find((each) => each.id === id)?.cards.length ?? 0);
    while (fresh.some(isShorter)) await showMore(fresh.filter(isShorter), signal);
    const [scrolled, focused] = [scrollY, document.activeElement?.closest("li a")?.getAttribute("href")];
    lists = fresh;
    render();
    if (!isArriving) return;
    scrollTo(0, scrolled);
    const links = [...find("#page").querySelectorAll("a")];
    links.find((link) => !link.hidden && link.getAttribute("href") === focused)?.focus({ preventScroll: true });
  });
}

/**
 * @param {Card} card
 * @param {boolean} deleted
 */
function setDeleted(card, deleted) {
  note({ kind: deleted ? "delete" : "restore", game: card.game.id });
  card.deleted = deleted;
  render();
  record();
}

/** It erases the games that the player can see in the list, and no others. */
function askToErase() {
  const doomed = inTheBin();
  find("h2", erasing).textContent = text("pages/games.erasing", { count: doomed.length });
  find("#erase").onclick = () => {
    for (const { game } of doomed) note({ kind: "erase", game: game.id });
    for (const list of lists) list.cards = list.cards.filter((card) => !doomed.includes(card));
    erasing.close();
    render();
    record();
  };
  erasing.showModal();
}

for (const section of document.querySelectorAll("section:has(.more)")) {
  find(".more", section).addEventListener("click", () =>
    tasks.run(async (signal) => {
      const list = /** @type {List} */ (lists.find(({ id }) => id === section.id));
      const shown = list.cards.length;
      await showMore([list], signal);
      render();
      const first = list.cards[shown];
      if (first) find(first.deleted ? ".put-back" : "a:not([hidden])", drawCard(first, setDeleted)).focus();
    }),
  );
}
find("#remove-for-good").addEventListener("click", () =>
  groupOf(currentId)?.role === "member" ? notify(text("pages/games.teacher-only"), { brief: true }) : askToErase(),
);
find("#lost button").addEventListener("click", () => {
  store.isLost = false;
  render();
});
const openBackup = offerBackup(() => [currentPlayer()], load, true);
listen(document, "lookchange", () => allCards().length && render());

export function onVisit() {
  openBackup();
  load(true);
}
