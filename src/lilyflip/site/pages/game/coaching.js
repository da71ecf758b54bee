/** Questions to Hop that leave the game as it is: hints, "Why not here?", "Show why", and why a square is illegal. */

import { note } from "../../shell/history/consult.js";
import { Tasks } from "../../shell/tasks.js";
import { showWaiting } from "../../shell/transport/trouble.js";
import { comingHint, hintRequest, preparedHint, scoresOf } from "./ahead.js";
import { keepHeard } from "./explained.js";
import { askAboutGame, doze, learned, update } from "./requests.js";
import { canStep, isReady, state, taught } from "./state.js";

const hints = new Tasks();
const squares = new Tasks();

/**
 * Nudge and Teach me share one answer, so that the move is the one that the nudge was about. A second Nudge lights the
 * moves that fit it.
 * @param {"nudge" | "move"} asked
 */
export function askForHelp(asked) {
  if (!isReady()) return;
  squares.stop();
  const help = asked === "nudge" && state.hint ? "candidates" : asked;
  if (showsMove(help) && !showsMove(state.help)) note({ kind: "help", game: state.game.id, on: "" });
  const hint = state.hint ?? preparedHint();
  if (hint) return showHint({ help, hint });
  update({ help, waiting: "thinking" });
  fetchHint();
}

/** @param {import("./state.js").State["help"]} help */
const showsMove = (help) => help === "move" || (help === "candidates" && state.hint?.candidates.length === 1);

function fetchHint() {
  hints.run(async (signal) => {
    await learned(signal, doze);
    const coming = comingHint();
    if (coming) await showWaiting(coming).catch(() => {});
    signal.throwIfAborted();
    showHint({ hint: preparedHint() ?? (await askWithScores("coach/hint", hintRequest(), signal)) });
  });
}

/**
 * @template {"coach/hint" | "coach/why-not"} Name
 * @param {Name} operation
 * @param {import("../../shell/transport/transport.js").RequestOf<Name>} details
 * @param {AbortSignal} signal
 */
async function askWithScores(operation, details, signal) {
  const [scores, ply] = [scoresOf(), state.game.moves.length];
  const answer = await askAboutGame(operation, { ...details, scores: scores.texts({ ply }) }, signal);
  scores.add(/** @type {{scores: import("service").Scores[]}} */ (answer).scores);
  return answer;
}

/** @param {Partial<import("./state.js").State>} changes */
function showHint(changes) {
  update({ ...changes, objection: null });
  const hint = taught();
  if (hint) keepHeard(state.game, hint.idea);
}

export function beginWhatIf() {
  if (!taught()?.invitation) return;
  squares.stop();
  update({ whatIf: {}, objection: null });
}

/** Leaves "Why not here?" and any line, for the game's own board. */
export function backToGame() {
  if (!state.whatIf && !state.shown) return;
  squares.stop();
  update({ whatIf: null, shown: 0, objection: null });
}

/** @param {string} square A legal move. */
export function whyNot(square) {
  const whatIf = { square };
  update({ whatIf, objection: null, waiting: "thinking" });
  fetchJudgement(whatIf, square);
}

/**
 * @param {import("./state.js").WhatIf} whatIf
 * @param {string} square
 */
function fetchJudgement(whatIf, square) {
  squares.run(async (signal) => {
    whatIf.judgement = await askWithScores(
      "coach/why-not",
      { square, you: state.view?.turn, knows: state.learned?.knows },
      signal,
    );
    update({ whatIf });
  });
}

/** @param {1 | -1} by */
export function step(by) {
  if (canStep(by)) update({ shown: state.shown + by, objection: null });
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
  const { help, whatIf, objection } = state;
  if (help) fetchHint();
  if (whatIf?.square) fetchJudgement(whatIf, whatIf.square);
  else if (objection && !help) object(objection.square);
}

export function stopCoaching() {
  hints.stop();
  squares.stop();
}
