/** Questions to Hop that leave the game as it is: Teach me, "Why not here?", and why a square cannot be played. */

import { Tasks } from "../tasks.js";
import { askAboutGame, update } from "./requests.js";
import { isReady, state } from "./state.js";

const hints = new Tasks();
const squares = new Tasks();

export function teach() {
  if (!isReady()) return;
  squares.stop();
  update({ waiting: "thinking" });
  fetchHint();
}

function fetchHint() {
  hints.run(async (signal) => update({ hint: await askAboutGame("coach/hint", {}, signal), objection: null }));
}

export function beginWhatIf() {
  if (!state.hint?.invitation) return;
  squares.stop();
  update({ whatIf: { shown: 0 }, objection: null });
}

export function endWhatIf() {
  if (!state.whatIf) return;
  squares.stop();
  update({ whatIf: null, objection: null });
}

/** @param {string} square A legal move. */
export function whyNot(square) {
  const whatIf = { square, shown: 0 };
  update({ whatIf, objection: null, waiting: "thinking" });
  fetchJudgement(whatIf, square);
}

/**
 * @param {import("./state.js").WhatIf} whatIf
 * @param {string} square
 */
function fetchJudgement(whatIf, square) {
  squares.run(async (signal) => {
    whatIf.judgement = await askAboutGame("coach/why-not", { square }, signal);
    update({ whatIf });
  });
}

/** @param {1 | -1} by */
export function step(by) {
  const { whatIf } = state;
  const shown = (whatIf?.shown ?? 0) + by;
  if (!whatIf?.judgement || shown < 0 || shown > whatIf.judgement.steps.length) return;
  whatIf.shown = shown;
  update({ whatIf, objection: null });
}

/**
 * Says why a square cannot be played. Whatever Hop has marked stays on the board.
 * @param {string} square
 */
export function object(square) {
  squares.run(async (signal) => {
    const { text } = await askAboutGame("coach/legality", { square }, signal);
    update({ objection: { square, text } });
  });
}

/** Asks again for what Hop has said, since his words depend on the look. */
export function reword() {
  const { hint, whatIf, objection, waiting } = state;
  if (hint || (waiting === "thinking" && !whatIf)) fetchHint();
  if (whatIf?.square) fetchJudgement(whatIf, whatIf.square);
  else if (objection && !hint) object(objection.square);
}

export function stopCoaching() {
  hints.stop();
  squares.stop();
}
