/** The dialog in which the teacher watches one game, and enters its result. */

import { closeOnTapOutside, findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { drawButtons } from "../../parts/elements.js";
import { SIDES } from "../../shell/history/games.js";
import { text } from "../../shell/words.js";
import { drawBoard, nameAt } from "./round-boards.js";

/** @typedef {import("service").RoundsView} RoundsView */

const dialog = findDialog("#round-game");
/** @type {HTMLFormElement} */
const form = find("#round-result");
const report = find("#round-result-report");
/** @type {HTMLInputElement[]} */
const counts = SIDES.map((side) => find(`[name=${side}]`, form));
closeOnTapOutside(dialog);

/** @type {{round: string | null, number: number, send: import("./round.js").Send}} */
let open;

/** @type {(view: RoundsView, number: number, send: import("./round.js").Send) => void} */
export function openGame(view, number, send) {
  open = { round: view.shown, number, send };
  const { result, is_entered: isEntered } = view.boards[number - 1];
  for (const [index, count] of counts.entries()) count.value = String((isEntered ? result?.discs?.[index] : "") ?? "");
  report.textContent = "";
  if (!dialog.open) dialog.showModal();
  drawGame(view);
}

/** @param {RoundsView} view */
export function drawGame(view) {
  if (!dialog.open) return;
  if (view.shown !== open.round) return dialog.close();
  const board = view.boards[open.number - 1];
  const [black, white] = SIDES.map((side) => nameAt(view, board, side));
  find("#round-game-title").textContent = text("pages/round.board", { number: open.number });
  drawBoard(find("#round-watched"), view, board);
  const endings = {
    black: text("pages/round.won", { name: black }),
    draw: text("pages/round.draw"),
    white: text("pages/round.won", { name: white }),
  };
  const choices = Object.entries(endings).map(([winner, label]) => ({
    label: [label],
    run: () => enter({ winner }),
    current: board.result?.winner === winner,
  }));
  drawButtons(find("#round-winners"), "choice", choices);
  [find("[data-side=black]", form).textContent, find("[data-side=white]", form).textContent] = [black, white];
  find("#withdraw-result").hidden = !board.is_entered;
  const review = new URLSearchParams({ moves: board.moves.join(""), black, white });
  Object.assign(find("#round-review"), { href: `review#${review}`, hidden: !board.result || !board.moves.length });
}

/** @param {object} [result] With none, the teacher's is taken back. */
async function enter(result) {
  const { round, number, send } = open;
  if (await send(result ? "PUT" : "DELETE", `/rounds/${round}/results/${number}`, result, report)) dialog.close();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  enter({ black: counts[0].valueAsNumber, white: counts[1].valueAsNumber });
});
find("#withdraw-result").addEventListener("click", () => enter());
