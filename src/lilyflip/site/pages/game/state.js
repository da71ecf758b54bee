/** All that the game page shows. playing.js and coaching.js change it, and render.js draws it. */

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {import("service").JudgementView} Judgement
 *
 * @typedef {object} WhatIf "Why not here?": the board asks about moves instead of playing them.
 * @property {string} [square] The move asked about.
 * @property {Judgement} [judgement]
 *
 * @typedef {object} State
 * @property {import("../../shell/history/games.js").SavedGame} game As Python last described it.
 * @property {string} level The level that is chosen. In a finished game it is meant for the next.
 * @property {GameView | null} view The board as the server last described it.
 * @property {boolean} moved Whether the view's last move has just been made.
 * @property {string | null} pending A noted move that the view does not show yet.
 * @property {import("service").ClockFace | null} clock
 * @property {boolean} canUndo
 * @property {boolean} isUndoing Whether an Undo is noted that the view does not show yet.
 * @property {boolean} isOutOfTime The same, for a clock that has run down.
 * @property {boolean} wary Whether the last move is still to be checked by Warn me, or its question to be answered.
 * @property {Judgement | null} warning
 * @property {"nudge" | "candidates" | "move" | null} help How much of the hint the player has asked for.
 * @property {import("service").HintView | null} hint
 * @property {WhatIf | null} whatIf
 * @property {number} shown How many moves of Hop's line are on the board.
 * @property {{square: string, text: string} | null} objection Why the square last tapped cannot be played.
 * @property {{text: string, link?: {label: string, address: string}} | null} announcement
 * @property {string} praise What Hop has noticed in the player's last move.
 * @property {import("../../shell/history/knowledge.js").Learned | null} learned
 * @property {"thinking" | "asleep" | null} waiting How Hop looks until an answer comes.
 */

/** Stands in until a game has been described. */
export const NO_GAME = /** @type {import("../../shell/history/games.js").SavedGame} */ (
  /** @type {unknown} */ ({ id: "", hop: "white", scoring: "discs", moves: [], levels: [], minutes: 0, dots: true })
);

/** What belongs to one position, and goes when the game moves on or back. */
export const CLEAR = {
  pending: null,
  isUndoing: false,
  isOutOfTime: false,
  wary: false,
  warning: null,
  help: null,
  hint: null,
  whatIf: null,
  shown: 0,
  objection: null,
  announcement: null,
  praise: "",
};

/** @type {State} */
export const state = {
  game: NO_GAME,
  level: "easy",
  clock: null,
  canUndo: false,
  view: null,
  moved: false,
  waiting: null,
  learned: null,
  ...CLEAR,
};

/** Whether the board is up to date and a person is to move. */
export function isReady() {
  const { game, view, pending, isUndoing, isOutOfTime, warning } = state;
  return Boolean(view?.turn) && view?.turn !== game.hop && !pending && !isUndoing && !isOutOfTime && !warning;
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
  const { shown, whatIf, isUndoing } = state;
  return !isUndoing && shown + by >= (whatIf ? 0 : 1) && shown + by <= (explanation()?.steps.length ?? 0);
}
