/** Both counts, and whose turn it is or who won. */

import { find, setData } from "../dom.js";

/** @typedef {import("../api.js").Color} Color */

/**
 * @param {import("../api.js").GameView} view
 * @param {Color | null} hop
 */
export function showScore({ score, turn, winner, names }, hop) {
  const root = find(".scoreboard");
  /** @param {Color} color */
  const nameOf = (color) => (hop ? (color === hop ? "Hop" : "You") : names[color]);
  for (const color of /** @type {Color[]} */ (["black", "white"])) {
    const player = find(`[data-player="${color}"]`, root);
    find(".name", player).textContent = nameOf(color);
    find(".count", player).textContent = String(score[color]);
    setData(player, "active", color === (turn ?? winner));
  }
  let status = "A draw!";
  if (turn) status = hop && turn !== hop ? "Your turn" : `${nameOf(turn)}'s turn`;
  else if (winner) status = hop && winner !== hop ? "You win!" : `${nameOf(winner)} wins!`;
  find(".turn", root).textContent = status;
  setData(root, "over", !turn);
  const total = score.black + score.white;
  root.style.setProperty("--black-share", String(total ? score.black / total : 0.5));
}
