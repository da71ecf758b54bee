/** All that the game page shows. playing.js and coaching.js change it, and render.js draws it. */

import { newGame } from "../games.js";

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {import("service").JudgementView} Judgement
 *
 * @typedef {object} WhatIf "Why not here?": the board asks about moves instead of playing them.
 * @property {string} [square] The move asked about.
 * @property {Judgement} [judgement]
 *
 * @typedef {object} State
 * @property {import("../games.js").SavedGame} game The saved record.
 * @property {string} level The level that is chosen. In a finished game it is meant for the next.
 * @property {GameView | null} view The board as the server last described it.
 * @property {boolean} moved Whether the view's last move has just been made.
 * @property {string | null} pending A saved move that the view does not show yet.
 * @property {string[] | null} undoTo The moves that an Undo will leave, once there is a board to show for them.
 * @property {boolean} wary Whether the last move is still to be checked by Warn me, or its question to be answered.
 * @property {Judgement | null} warning
 * @property {"nudge" | "move" | null} help How much of the hint the player has asked for.
 * @property {import("service").HintView | null} hint
 * @property {WhatIf | null} whatIf
 * @property {number} shown How many moves of Hop's line are on the board.
 * @property {{square: string, text: string} | null} objection Why the square last tapped cannot be played.
 * @property {{text: string, link?: {label: string, address: string}} | null} aside What asides.js has for Hop to say.
 * @property {"thinking" | "asleep" | null} waiting How Hop looks until an answer comes.
 */

/** @type {import("../games.js").Setup} */
export const FIRST_SETUP = { start: "diagonal", scoring: "discs", hop: "white", level: "easy" };

/** What belongs to one position, and goes when the game moves on or back. */
export const CLEAR = {
  pending: null,
  undoTo: null,
  wary: false,
  warning: null,
  help: null,
  hint: null,
  whatIf: null,
  shown: 0,
  objection: null,
  aside: null,
};

/** @type {State} */
export const state = {
  game: newGame(FIRST_SETUP),
  level: FIRST_SETUP.level,
  view: null,
  moved: false,
  waiting: null,
  ...CLEAR,
};

/** Whether the board is up to date and a person is to move. */
export function isReady() {
  const { game, view, pending, undoTo, warning } = state;
  return Boolean(view?.turn) && view?.turn !== game.hop && !pending && !undoTo && !warning;
}

/** The hint, unless the player has had only its nudge. */
export const taught = () => (state.help === "move" ? state.hint : null);

/** What Hop is explaining, which has a drawing and a line. */
export const explanation = () => (state.whatIf ? state.whatIf.judgement : (state.warning ?? taught()));

/**
 * Whether Hop's line goes on, or back, by a move. Only "Why not here?" has a place before the first.
 * @param {1 | -1} by
 */
export function canStep(by) {
  const { shown, whatIf, undoTo } = state;
  return !undoTo && shown + by >= (whatIf ? 0 : 1) && shown + by <= (explanation()?.steps.length ?? 0);
}

/** The moves before the last decision that a person made. Null if they have made none. */
export function beforeLastDecision() {
  const { game, view, pending } = state;
  if (!view || game.stopped) return null;
  if (pending) return view.moves;
  const decision = view.movers.findLastIndex((color) => color !== game.hop);
  return decision < (game.xot ? (game.given ?? 0) : 0) ? null : view.moves.slice(0, decision);
}
