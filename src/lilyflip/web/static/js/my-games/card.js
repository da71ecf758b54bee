/** One saved game in the list: its picture, how it stands, and what can be done with it. */

import { find } from "../dom.js";
import { standing } from "../game/scoreboard.js";
import { linkTo, remove } from "../games.js";

/** @type {HTMLTemplateElement} */
const template = find("#saved-game");
const LEVELS = new Map(Object.entries(JSON.parse(template.dataset.levels ?? "{}")));

/** @param {import("../games.js").SavedGame} game */
export function makeCard(game) {
  const card = find("li", document.importNode(template.content, true));
  const title = game.hop ? `With Hop, ${LEVELS.get(game.level) ?? game.level}` : "2 players";
  const when = new Date(game.saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  find("h3", card).textContent = title;
  find(".when", card).textContent = when;
  find("[role=group]", card).setAttribute("aria-label", `${title}, ${when}`);
  find(".resume", card).setAttribute("href", linkTo("./", game));
  find(".review", card).setAttribute("href", linkTo("review", game));
  if (game.finished) find(".resume", card).remove();

  const [discard, putBack] = [find(".delete", card), find(".put-back", card)];
  /** @param {boolean} deleted */
  const show = (deleted) => {
    card.toggleAttribute("data-deleted", deleted);
    (deleted ? putBack : discard).focus();
  };
  discard.addEventListener("click", ({ detail: taps }) => {
    // A double tap on "Put it back" ends on this button.
    if (taps > 1) return;
    const restore = remove(game);
    putBack.onclick = () => show(!restore());
    show(true);
  });
  return card;
}

/**
 * Fills in what only the server can work out.
 * @param {HTMLElement} card
 * @param {import("../games.js").SavedGame} game
 * @param {import("../api.js").GameView} view
 */
export function paintCard(card, game, view) {
  for (const [square, color] of Object.entries(view.discs)) find(`[data-at=${square}]`, card).dataset.color = color;
  const [black, white] = [view.score.black, view.score.white];
  const namedFirst = (view.turn ?? view.winner) === "white" ? [white, black] : [black, white];
  find(".standing", card).textContent = `${standing(view, game.hop)} · ${namedFirst.join("\u00a0to\u00a0")}`;
}
