/** Draws the counting drill from its state. */

import { drawStepper, WAITING } from "../../parts/board-page/display.js";
import { enable, find, setData } from "../../parts/dom.js";
import { labels, sentences, text } from "../../shell/words.js";

/** @typedef {import("./drill.js").DrillState} DrillState */

/**
 * @param {import("../../parts/board-page/display.js").Display} display
 * @param {DrillState} state
 * @param {(step: number) => void} go
 */
export function renderDrill(display, state, go) {
  const { opened, typed, isPending, marked, step, soFar } = state;
  const line = opened?.content.line ?? [];
  const discs = (marked?.content.steps[step - 1] ?? opened?.content)?.discs ?? {};
  display.draw({ discs, last: line[step - 1]?.square }, { ...speechOf(state), sources: [opened, marked] });
  numberSquares(line, step);
  find("#line-length").textContent = opened ? text("pages/endgames.drill.length", { count: line.length }) : "";
  find("#counted").textContent = soFar?.tried
    ? text("pages/endgames.drill.so-far", { right: soFar.right, count: soFar.tried })
    : "";
  find("#keypad").hidden = Boolean(marked);
  find("#marking").hidden = !marked;
  find("#typed").textContent = typed;
  enable(find("#check"), Boolean(typed) && !isPending);
  find("#sum").textContent = marked ? sumOf(marked.content, step) : "";
  drawStepper(step, line.length, go);
}

/**
 * Numbers the moves that are still to come. It follows each drawing of the board, which words the squares afresh.
 * @param {import("service").NumberedMove[]} line
 * @param {number} played
 */
function numberSquares(line, played) {
  for (const cell of find(".water").querySelectorAll("div")) {
    const index = line.findIndex(({ square }) => square === cell.dataset.square);
    const isToCome = index >= played;
    setData(cell, "turn", isToCome && String(index + 1));
    setData(cell, "turnOf", isToCome && line[index].side);
    if (isToCome) cell.setAttribute("aria-label", labels(cell.getAttribute("aria-label"), nameOf(line[index], index)));
  }
}

/** @type {(move: import("service").NumberedMove, index: number) => string} */
const nameOf = ({ side }, index) => text("pages/endgames.drill.move", { number: index + 1, side });

/**
 * @param {DrillState} state
 * @returns {import("../../parts/board-page/display.js").Speech}
 */
function speechOf({ opened, isPending, marked, step }) {
  if (!opened || isPending) return WAITING;
  if (marked && step) return { words: marked.content.steps[step - 1].text, mood: "thinking" };
  if (marked) return { words: marked.content.text, mood: marked.content.right ? "cheering" : "puzzled" };
  const { text: words, line } = opened.content;
  const moves = line.flatMap((move, index) => [nameOf(move, index), move.square]);
  return { words, mood: "teaching", spoken: sentences(words, labels(...moves)) };
}

/**
 * Such as "27 +4 −2 = 29".
 * @param {import("service").CountingMark} mark
 * @param {number} step
 */
function sumOf({ start, steps }, step) {
  const gains = steps.slice(0, step).map(({ gain }) => (gain > 0 ? `+${gain}` : `−${-gain}`));
  return [start, ...gains, ...(step ? ["=", steps[step - 1].own] : [])].join(" ");
}
