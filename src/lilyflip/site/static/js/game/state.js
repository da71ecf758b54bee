/** All that the game page shows. playing.js and coaching.js change it, and render.js draws it. */

import { newGame } from "../games.js";

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {import("service").JudgementView} Judgement
 *
 * @typedef {object} WhatIf "Why not here?": the board asks about moves instead of playing them.
 * @property {string} [square] The move asked about.
 * @property {Judgement} [judgement]
 * @property {number} shown How many moves of the judgement's line are on the board.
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
 * @property {import("service").HintView | null} hint
 * @property {WhatIf | null} whatIf
 * @property {{square: string, text: string} | null} objection Why the square last tapped cannot be played.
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
  hint: null,
  whatIf: null,
  objection: null,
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

/** The moves before the last decision that a person made. Null if they have made none. */
export function beforeLastDecision() {
  const { game, view, pending } = state;
  if (!view) return null;
  if (pending) return view.moves;
  const decision = view.movers.findLastIndex((color) => color !== game.hop);
  return decision < 0 ? null : view.moves.slice(0, decision);
}
