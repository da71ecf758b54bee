/** One saved game in the list: its picture, how it stands, and what can be done with it. */

import { find } from "../../parts/dom.js";
import { make } from "../../parts/elements.js";
import { linkTo as addressOf, fieldsOf } from "../../parts/line/link.js";
import { standing } from "../../parts/scoreboard/scoreboard.js";
import { linkTo, playerAt } from "../../shell/history/games.js";
import { listed, region, text } from "../../shell/words.js";

/** @typedef {import("service").Card & {deleted: boolean}} Card */

/** @type {HTMLTemplateElement} */
const template = find("#saved-game");

/** @type {WeakMap<Card, HTMLElement>} A card keeps its element, and so the keyboard's focus. */
const elements = new WeakMap();

/**
 * @param {Card} card
 * @param {(card: Card, deleted: boolean) => void} setDeleted
 */
export function drawCard(card, setDeleted) {
  const { game, deleted, view } = card;
  /** @type {HTMLElement} */
  const element = elements.get(card) ?? find("li", document.importNode(template.content, true));
  elements.set(card, element);
  const title = titleOf(game);
  const when = new Date(game.changed).toLocaleString(region, { dateStyle: "medium", timeStyle: "short" });
  find("h3", element).textContent = title;
  find(".when", element).textContent = when;
  find("[role=group]", element).setAttribute("aria-label", text("pages/games.card.label", { title, when }));
  find(".resume", element).setAttribute(
    "href",
    game.room ? `room#${new URLSearchParams({ id: game.room })}` : linkTo("./", game),
  );
  find(".resume", element).hidden = game.finished;
  find(".review", element).setAttribute("href", linkTo("review", game));
  // A review would be help that the friend knows nothing of.
  find(".review", element).hidden = Boolean(game.room) && !game.finished;

  const [discard, putBack] = [find(".delete", element), find(".put-back", element)];
  const hadFocus = element.contains(document.activeElement);
  discard.onclick = () => setDeleted(card, true);
  putBack.onclick = () => setDeleted(card, false);
  if (element.hasAttribute("data-deleted") !== deleted) {
    element.toggleAttribute("data-deleted", deleted);
    if (hadFocus) (deleted ? putBack : discard).focus();
  }

  const others = card.other_lines.map((moves) =>
    Object.assign(make("a", "", text("pages/games.card.other-line")), {
      href: addressOf("review", fieldsOf({ ...game, moves })),
    }),
  );
  find(".other-lines", element).replaceChildren(...others);

  for (const [square, color] of Object.entries(view.discs)) find(`[data-at=${square}]`, element).dataset.color = color;
  const [black, white] = [view.score.black, view.score.white];
  const [first, second] = (view.turn ?? view.winner) === "white" ? [white, black] : [black, white];
  const score = { standing: make("span", "", ...standing(view, game)).textContent, first, second };
  find(".standing", element).textContent = game.stopped
    ? text("pages/games.card.stopped", { ...score, ending: game.stopped.ending })
    : text("pages/games.card.score", score);
  if (game.room && !game.finished) find(".standing", element).textContent = text("pages/games.card.in-room");
  return element;
}

/** @param {import("../../shell/history/games.js").SavedGame} game */
function titleOf(game) {
  const levels = listed(
    (game.levels.length ? game.levels : [game.level]).map((level) => text("pages/shared.level", { level })),
  );
  if (game.rival && game.levels.length < 2) return text("pages/games.card.with-creature", { levels });
  if (game.hop) return text("pages/games.card.with-hop", { levels });
  if (!Object.keys(game.names).length) return text("pages/shared.two-players");
  const [black, white] = [playerAt(game, "black"), playerAt(game, "white")].map((who) =>
    text("pages/shared.player", who),
  );
  return text("pages/games.card.between", { black, white });
}
