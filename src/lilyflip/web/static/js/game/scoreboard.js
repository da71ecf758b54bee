/** Both counts, and whose turn it is or who won. */

import { find, setData } from "../dom.js";

/** @typedef {import("../api.js").Color} Color */

/**
 * @param {import("../api.js").GameView} view
 * @param {Color | null} hop
 * @param {string} [aside] Shown instead of whose turn it is.
 */
export function showScore(view, hop, aside) {
  const { score, turn, winner } = view;
  const root = find(".scoreboard");
  for (const color of /** @type {Color[]} */ (["black", "white"])) {
    const player = find(`[data-player="${color}"]`, root);
    find(".name", player).textContent = nameOf(color, view, hop);
    find(".count", player).textContent = String(score[color]);
    setData(player, "active", color === (turn ?? winner));
  }
  find(".turn", root).textContent = aside ?? standing(view, hop);
  setData(root, "over", !turn && !aside);
  const total = score.black + score.white;
  root.style.setProperty("--black-share", String(total ? score.black / total : 0.5));
}

/**
 * Whose turn it is, or who won.
 * @param {import("../api.js").GameView} view
 * @param {Color | null} hop
 */
export function standing(view, hop) {
  const { turn, winner } = view;
  if (turn) return hop && turn !== hop ? "Your turn" : `${nameOf(turn, view, hop)}'s turn`;
  if (winner) return hop && winner !== hop ? "You win!" : `${nameOf(winner, view, hop)} wins!`;
  return "A draw!";
}

/**
 * @param {Color} color
 * @param {import("../api.js").GameView} view
 * @param {Color | null} hop
 */
function nameOf(color, { names }, hop) {
  return hop ? (color === hop ? "Hop" : "You") : names[color];
}
