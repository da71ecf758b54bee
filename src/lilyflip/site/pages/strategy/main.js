/** The strategy guide: steps each diagram through the frames that its caption holds. */

import { enable, find, setData } from "../../parts/dom.js";
import { text } from "../../shell/words.js";

/** @type {Record<string, string>} */
const COLORS = { X: "black", O: "white" };

/**
 * @param {HTMLElement} figure
 * @param {number} place
 */
function show(figure, place) {
  const frames = [...figure.querySelectorAll("p")];
  const { board = "", marks = "{}", last, dots = "", label = "" } = frames[place].dataset;
  /** @type {NodeListOf<HTMLElement>} */
  const cells = figure.querySelectorAll(".square");
  for (const [index, cell] of cells.entries()) {
    const square = `${"abcdefgh"[index % 8]}${(index >> 3) + 1}`;
    drawDisc(cell, COLORS[board[index]]);
    setData(cell, "mark", JSON.parse(marks)[square]);
    setData(cell, "legal", dots.includes(square));
    setData(cell, "last", square === last);
  }
  find(".water", figure).setAttribute("aria-label", label);
  for (const [index, frame] of frames.entries()) frame.setAttribute("aria-hidden", String(index !== place));
  find(".place", figure).textContent = text("pages/strategy.place", { number: place + 1, count: frames.length });
  enable(find('[data-step="-1"]', figure), place > 0);
  enable(find('[data-step="1"]', figure), place < frames.length - 1);
}

/**
 * @param {HTMLElement} cell
 * @param {string | undefined} color
 */
function drawDisc(cell, color) {
  const before = cell.querySelector("span")?.dataset.color;
  if (color === before) return;
  const disc = Object.assign(document.createElement("span"), { className: "disc" });
  Object.assign(disc.dataset, { color, change: before ? "flipped" : "placed" });
  cell.replaceChildren(...(color ? [disc] : []));
}

for (const figure of document.querySelectorAll("figure")) {
  let place = 0;
  for (const button of figure.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") === "true") return;
      place += Number(button.dataset.step);
      show(figure, place);
    });
  }
  show(figure, place);
}
