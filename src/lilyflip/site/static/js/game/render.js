/** Draws the game page from its state. */

import { enable, find } from "../dom.js";
import { linkTo } from "../games.js";
import { Board } from "../parts/board.js";
import { Hop } from "../parts/hop.js";
import { highlight } from "../parts/marks.js";
import { squareLabel } from "../parts/square-label.js";
import { sentences, text } from "../words.js";
import { showScore } from "./scoreboard.js";
import { beforeLastDecision, isReady, state } from "./state.js";

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {"playing" | "hinted" | "asking" | "warning" | "over"} Moment Each button lists its own in `data-during`.
 */

export const board = new Board(find(".board"), squareLabel);
const hop = new Hop(find(".hop"));

export function render() {
  const { game, whatIf, warning } = state;
  const view = whatIf?.judgement?.steps[whatIf.shown - 1] ?? state.view;
  const legal = view === state.view && isReady() ? view?.legal : {};
  board.render({ discs: view?.discs ?? {}, legal, mover: view?.turn, last: view?.last?.square, marks: marks() });
  showScore(view, game.hop, warning ? text("pages/game.warning") : whatIf ? progress(whatIf) : undefined);
  showButtons();
  if (state.waiting === "asleep") return hop.doze();
  if (view) speak(view);
  if (state.waiting) hop.feel(state.waiting);
}

/** @param {import("./state.js").WhatIf} whatIf */
function progress({ shown, judgement }) {
  return shown ? text("pages/game.step", { step: shown, steps: judgement?.steps.length }) : text("pages/game.what-if");
}

/** @returns {import("../parts/marks.js").Marks} */
function marks() {
  const { pending, warning, hint, whatIf, objection } = state;
  if (pending) return { [pending]: "pending" };
  const mentioned = whatIf
    ? whatIf.judgement?.squares
    : (warning?.squares ?? hint?.reasons.flatMap((each) => each.squares));
  const all = highlight(mentioned ?? []);
  if (whatIf?.shown) return all;
  if (whatIf?.square) all[whatIf.square] = "dot";
  if (objection) all[objection.square] = "wrong";
  if (hint) all[hint.move] = "best";
  return all;
}

/** @param {GameView} view The board that is shown. */
function speak(view) {
  const { game, moved, warning, hint, whatIf, objection } = state;
  const concern = objection ?? warning;
  if (concern) return hop.say(concern.text, "puzzled");
  if (whatIf) return hop.say(whatIf.shown ? view.text : (whatIf.judgement?.text ?? hint?.invitation ?? ""), "teaching");
  if (hint) return hop.say(hint.text, "teaching");
  const news = moved && view.last ? sentences(view.last.text, view.text) : view.text;
  hop.say(view.turn && !view.passed ? news : view.text, moodFor(view, game.hop), news);
}

/**
 * @param {GameView} view
 * @param {import("service").Color | null} hopsColor
 * @returns {import("../parts/hop.js").Mood}
 */
function moodFor({ turn, passed, winner }, hopsColor) {
  if (!turn) return winner && winner !== hopsColor ? "cheering" : "happy";
  if (passed) return "puzzled";
  return turn === hopsColor ? "thinking" : "happy";
}

function showButtons() {
  const { game, level, view, warning, hint, whatIf } = state;
  const [shown, steps] = [whatIf?.shown ?? 0, whatIf?.judgement?.steps.length ?? 0];
  /** @type {HTMLSelectElement} */ (find("#level")).value = level;
  find(".level").hidden = !game.hop;
  find("#review").setAttribute("href", linkTo("review", game));
  enable(find("#teach"), isReady());
  enable(find("#undo"), beforeLastDecision() !== null);
  enable(find("#step-back"), shown > 0);
  enable(find("#step-on"), shown < steps);
  find("#step-on").classList.toggle("primary", shown < steps);
  find("#my-board").classList.toggle("primary", steps > 0 && shown === steps);
  find("#step-on span").textContent = text(shown ? "pages/game.next-step" : "pages/game.first-step");
  if (warning) showMoment("warning");
  else if (whatIf) showMoment("asking");
  else if (view && !view.turn) showMoment("over");
  else showMoment(hint?.invitation ? "hinted" : "playing");
}

/** @param {Moment} moment */
function showMoment(moment) {
  const [table, row] = [find(".table"), find(".actions")];
  if (table.dataset.moment === moment) return;
  table.dataset.moment = moment;
  const focused = row.querySelector(":focus-visible");
  for (const control of row.querySelectorAll("[data-during]")) {
    control.toggleAttribute("hidden", !control.getAttribute("data-during")?.includes(moment));
  }
  find("#teach").classList.toggle("primary", moment !== "over");
  if (moment === "warning") find("#take-back").focus();
  else if (focused?.closest("[hidden]")) board.focus();
}
