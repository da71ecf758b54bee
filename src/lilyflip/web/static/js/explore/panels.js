/** What stands around the analysis board: the counts, the line, and each move's value. */

import { find, setData } from "../dom.js";
import { button, make, markCurrent, token } from "../study/elements.js";

/**
 * @typedef {import("../api.js").GameView} GameView
 * @typedef {import("../study/answers.js").Value} Value
 */

const FORESEEN = 5;

/** @param {GameView} view */
export function showCounts({ score, turn, winner, names }) {
  for (const color of /** @type {const} */ (["black", "white"])) {
    const side = find(`.tally [data-side="${color}"]`);
    find(".count", side).textContent = String(score[color]);
    setData(side, "active", color === (turn ?? winner));
  }
  const ending = winner ? `${names[winner]} wins` : "A draw";
  find(".turn").textContent = turn ? `${names[turn]} to play` : ending;
}

/**
 * @param {GameView} end The view at the end of the line.
 * @param {number} at
 * @param {(at: number) => void} go
 */
export function showLine({ moves, movers }, at, go) {
  const list = find("#line");
  if (list.dataset.moves !== `${moves} ${movers}`) {
    list.dataset.moves = `${moves} ${movers}`;
    const chips = moves.map((move, index) => button("chip", () => go(index + 1), token(movers[index]), move));
    list.replaceChildren(...chips.map((chip) => make("li", "", chip)));
  }
  find("#no-line").hidden = moves.length > 0;
  markCurrent(list.querySelectorAll("button"), at - 1);
  const current = list.children[Math.max(0, at - 1)];
  if (current instanceof HTMLElement) list.scrollTop = current.offsetTop - list.clientHeight / 2.5;
}

/**
 * @param {Value[]} values Best first.
 * @param {(move: string) => void} play
 */
export function showValues(values, play) {
  const rows = values.map((value) => {
    const worth = make("span", "", `${value.exact ? "exactly" : "about"} `, make("b", "", signed(value.score, 10)));
    const line = value.line.slice(1, FORESEEN).join(" ");
    const parts = [make("b", "", value.move), " ", worth, " ", make("small", "", line && `then ${line}`)];
    const onClick = () => {
      // This row is about to go, so the focus needs somewhere to wait.
      find("#values-title").focus({ preventScroll: true });
      play(value.move);
    };
    return make("li", "", button("chip", onClick, ...parts));
  });
  find("#values").replaceChildren(...rows);
}

/**
 * The values as the board writes them on its squares.
 * @param {Value[]} values Best first.
 */
export function onSquares(values) {
  return Object.fromEntries(
    values.map(({ move, score, exact }) => [move, { label: signed(score, 1), exact, top: score === values[0].score }]),
  );
}

/**
 * @param {number} score
 * @param {number} parts How finely to round: 10 is to tenths.
 */
function signed(score, parts) {
  const size = Math.round(Math.abs(score) * parts) / parts;
  return size ? `${score > 0 ? "+" : "−"}${size}` : "0";
}
