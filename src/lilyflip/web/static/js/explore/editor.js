/** Setting up a position by hand. Any arrangement is allowed: the server says what can be played from it. */

import { find } from "../dom.js";
import { phrases } from "../study/stage.js";

/** @typedef {import("../api.js").Color} Color */

const LETTERS = { black: "X", white: "O" };

/** @type {HTMLFormElement} */
const form = find("#editor");

/** @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

/** @param {boolean} editing */
export function showEditor(editing) {
  for (const part of document.querySelectorAll("[data-while]")) {
    part.toggleAttribute("hidden", (part.getAttribute("data-while") === "editing") !== editing);
  }
}

/**
 * @param {import("../study/stage.js").Stage} stage
 * @param {import("../api.js").GameView} view The position to begin with.
 * @param {(start?: string) => void} onDone Given nothing if the player cancels.
 */
export function edit(stage, view, onDone) {
  let discs = { ...view.discs };
  const draw = () => stage.board.render({ discs: { ...discs } });
  const finish = (/** @type {string | undefined} */ start) => {
    showEditor(false);
    find("#set-up").focus();
    onDone(start);
  };
  stage.stop();
  stage.onPick = (square) => {
    const brush = choice("brush").value;
    if (brush === "empty" || brush === discs[square]) delete discs[square];
    else discs[square] = /** @type {Color} */ (brush);
    draw();
  };
  find("#clear").onclick = () => {
    discs = {};
    draw();
  };
  find("#usual").onclick = () => finish("diagonal");
  find("#cancel").onclick = () => finish(undefined);
  form.onsubmit = (event) => {
    event.preventDefault();
    const squares = [...document.querySelectorAll("[data-square]")].map((cell) => cell.getAttribute("data-square"));
    const letters = squares.map((square) => LETTERS[discs[String(square)]] ?? "-");
    finish(letters.join("") + LETTERS[/** @type {Color} */ (choice("turn").value)]);
  };
  choice("turn").value = view.turn ?? "black";
  showEditor(true);
  find("[name=brush]:checked").focus();
  stage.hop.say(phrases.editing, "teaching");
  draw();
}
