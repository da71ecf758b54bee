/** Both counts, and whose turn it is or who won. */

import { playerAt, SIDES } from "../../shell/history/games.js";
import { children, text } from "../../shell/words.js";
import { find, setData } from "../dom.js";
import { setChildren, withShortName } from "../elements.js";

/**
 * @typedef {import("service").Color} Color
 * @typedef {Parameters<typeof playerAt>[0]} Seats
 */

/**
 * @param {import("service").GameView | null} view Null leaves the scoreboard blank.
 * @param {Seats} seats
 * @param {string} [aside] Shown instead of whose turn it is.
 */
export function showScore(view, seats, aside) {
  const root = find(".scoreboard");
  for (const color of SIDES) {
    const player = find(`[data-player="${color}"]`, root);
    find(".name", player).textContent = view && text("pages/shared.player", playerAt(seats, color));
    find(".count", player).textContent = view && String(view.score[color]);
    setData(find(".face", player), "face", view && color === seats.hop && seats.rival);
    // While Hop asks about a move, it is nobody's turn.
    setData(player, "active", !aside && color === (view?.turn ?? view?.winner));
  }
  setChildren(find(".turn", root), ...(aside ? [aside] : view ? standing(view, seats) : []));
  setData(root, "over", view && !view.turn && !aside);
  const { black, white } = view?.score ?? { black: 0, white: 0 };
  root.style.setProperty("--black-share", String(black + white ? black / (black + white) : 0.5));
}

/**
 * Whose turn it is, or who won, as an element's children.
 * @param {import("service").GameView} view
 * @param {Seats} seats
 */
export function standing({ turn, winner }, seats) {
  const side = turn ?? winner;
  if (!side) return children("pages/shared.standing.draw");
  const key = turn ? "pages/shared.standing.turn" : "pages/shared.standing.win";
  return children(key, withShortName(playerAt(seats, side)));
}
