/** Writes numbers on a board that has just been drawn. */

import { labels, text } from "../../shell/words.js";
import { make } from "../elements.js";

/**
 * @param {HTMLElement} board
 * @param {Record<string, number>} numbers By square. One that is on a disc turns over with it.
 */
export function drawNumbers(board, numbers) {
  for (const cell of /** @type {NodeListOf<HTMLElement>} */ (board.querySelectorAll("[data-square]"))) {
    const number = numbers[String(cell.dataset.square)];
    cell.querySelector(".move-number")?.remove();
    if (!number) continue;
    (cell.querySelector(".disc") ?? cell).append(make("b", "move-number", String(number)));
    const spoken = text("pages/board-page.view.number", { number });
    cell.setAttribute("aria-label", labels(cell.getAttribute("aria-label"), spoken));
  }
}
