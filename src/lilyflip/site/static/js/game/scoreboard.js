/** Both counts, and whose turn it is or who won. */

import { find, setData } from "../dom.js";
import { about, text } from "../words.js";

/** @typedef {import("service").Color} Color */

/**
 * @param {import("service").GameView | null} view Null leaves the scoreboard blank.
 * @param {Color | null} hop
 * @param {string} [aside] Shown instead of whose turn it is.
 */
export function showScore(view, hop, aside) {
  const root = find(".scoreboard");
  for (const color of /** @type {Color[]} */ (["black", "white"])) {
    const player = find(`[data-player="${color}"]`, root);
    find(".name", player).textContent = view && text("pages/shared.player", about(color, hop));
    find(".count", player).textContent = view && String(view.score[color]);
    // While Hop asks about a move, it is nobody's turn.
    setData(player, "active", !aside && color === (view?.turn ?? view?.winner));
  }
  find(".turn", root).textContent = aside ?? (view && standing(view, hop));
  setData(root, "over", view && !view.turn && !aside);
  const { black, white } = view?.score ?? { black: 0, white: 0 };
  root.style.setProperty("--black-share", String(black + white ? black / (black + white) : 0.5));
}

/**
 * Whose turn it is, or who won.
 * @param {import("service").GameView} view
 * @param {Color | null} hop
 */
export function standing({ turn, winner }, hop) {
  if (turn) return text("pages/shared.standing.turn", about(turn, hop));
  return winner ? text("pages/shared.standing.win", about(winner, hop)) : text("pages/shared.standing.draw");
}
