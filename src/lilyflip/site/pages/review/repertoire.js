/** Says where the game left the player's repertoire. */

import { find } from "../../parts/dom.js";
import { make, setChildren } from "../../parts/elements.js";
import { linkTo } from "../../parts/line/link.js";
import { consult } from "../../shell/history/consult.js";
import { ownSide } from "../../shell/history/games.js";
import { children, text } from "../../shell/words.js";

/** @typedef {import("./state.js").Review} Review */

const SENTENCES = {
  player: "pages/review.repertoire.player",
  opponent: "pages/review.repertoire.opponent",
  ended: "pages/review.repertoire.ended",
  stayed: "pages/review.repertoire.stayed",
};

/**
 * In a game of the player's own, the repertoire is that of their side, whichever moves they are looking at.
 * @param {Review} review
 * @param {AbortSignal} signal
 */
export async function departureIn({ game, side }, signal) {
  const color = ownSide(game) ?? side;
  if (!color) return undefined;
  const request = { start: game.start, moves: game.moves, xot: game.xot, color, shelves: ["openings"] };
  return (await consult("history/repertoire", request, signal)).at(0);
}

/** @param {Review} review */
export function drawDeparture({ departure }) {
  find("#repertoire").hidden = !departure;
  if (!departure) return;
  const { name, how, number, move, instead, drill } = departure;
  const facts = { name: make("bdi", "", name), number, move: move ?? "", moves: instead.join(" / ") };
  setChildren(find("#repertoire p"), ...children(SENTENCES[how], facts));
  const link = find("#repertoire a");
  setChildren(link, text(move ? "pages/review.repertoire.from-there" : "pages/review.repertoire.drill"));
  const moves = drill.moves.join("") || undefined;
  link.setAttribute("href", linkTo("openings", { opening: drill.opening, side: drill.color, moves }));
}
