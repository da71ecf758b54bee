/**
 * The flow of a game. The saved record changes only together with the board: a move is marked as it is saved, and
 * an Undo is saved once the server has described the board that it leaves.
 */

import { ask } from "../api.js";
import { newGame, save, setAside } from "../games.js";
import { fairRung, keepResult, MATCH_ME } from "../matches.js";
import { dismiss, notify } from "../parts/notices.js";
import { celebrate } from "../parts/petals.js";
import { isOn } from "../settings.js";
import { playEnd, playPass } from "../sound/effects.js";
import { finishedReading } from "../sound/speech.js";
import { tab } from "../storage.js";
import { pause, Refusal, Tasks } from "../tasks.js";
import { text } from "../words.js";
import { afterGame, introduce, stopAsides } from "./asides.js";
import { chargeClock } from "./clock.js";
import { object, stopCoaching, whyNot } from "./coaching.js";
import { askAboutGame, doze, gameRequest, update } from "./requests.js";
import { beforeLastDecision, CLEAR, FIRST_SETUP, isReady, state } from "./state.js";

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {import("../games.js").SavedGame} SavedGame
 */

// Long enough for a child to watch the flips, and after a pass to read why Hop goes again.
const THINKING_MS = 1400;
const AFTER_PASS_MS = 3200;
const WARNING_TRIES = 3;

const turns = new Tasks();
/** The turns at which Hop has made his one offer to take a move back. */
const warned = new Set();

/**
 * @param {SavedGame} game
 * @param {string[]} levels Those on offer.
 */
export function open(game, levels = [game.level]) {
  const chosen = (game.finished && tab.get(`level:${game.id}`)) || game.level;
  const level = levels.includes(chosen) ? chosen : FIRST_SETUP.level;
  warned.clear();
  moveOn({ game, level, view: null, moved: false, wary: tab.get("unanswered") === placeOf(game) });
  introduce();
}

/** @param {string} square */
export function pick(square) {
  const { game, view, hint, whatIf, shown } = state;
  if (!view || !isReady() || shown) return;
  if (!(square in view.legal)) return object(square);
  if (whatIf) return whyNot(square);
  chargeClock();
  Object.assign(game, { moves: [...view.moves, square], played: true });
  save(game);
  moveOn({ pending: square, wary: isOn("warn") && square !== hint?.move && !warned.has(String(view.moves)) });
}

/** Goes back to the last decision that a person made. Until the board shows that, a further press asks no more. */
export function undo() {
  if (state.game.clock && state.game.stopped) return playOnUntimed();
  const moves = beforeLastDecision();
  if (!moves || !state.view) return;
  if (!state.undoTo) state.game.helps = (state.game.helps ?? 0) + 1;
  if (!state.pending) return moveOn({ undoTo: moves, warning: state.warning, moved: false });
  record(state.view);
  moveOn({});
}

/** @param {import("service").Color} loser */
export function loseOnTime(loser) {
  Object.assign(state.game, { stopped: { loser, ending: "time" }, finished: true, played: true });
  save(state.game);
  moveOn({});
}

function playOnUntimed() {
  Object.assign(state.game, { stopped: undefined, clock: undefined, finished: false });
  save(state.game);
  moveOn({});
}

export function keepMove() {
  moveOn({ moved: true });
}

/** @param {string} level */
export function setLevel(level) {
  const { game, view, warning } = state;
  // A record from before levels were listed has only the level that is about to be replaced.
  game.levels ??= view?.movers.some((color) => color === game.hop) ? [game.level] : [];
  update({ level, aside: game.finished ? state.aside : null });
  if (game.finished) return tab.set(`level:${game.id}`, level);
  game.level = level;
  save(game);
  introduce();
  if (view?.turn === game.hop && !warning) catchUp();
}

/** @param {Partial<import("./state.js").State>} changes */
function moveOn(changes) {
  stopCoaching();
  stopAsides();
  dismiss("unchecked");
  update({ ...CLEAR, ...changes });
  if (!state.wary) tab.set("unanswered", "");
  catchUp();
}

/** Has the game described afresh, then plays Hop's moves until it is a person's turn or Warn me has a question. */
export function catchUp() {
  turns.run(async (signal) => {
    let view = await describe(signal);
    const warning = state.wary ? ((await checkLastMove(view, signal)) ?? state.warning) : null;
    show(view, Boolean(state.pending), warning);
    while (!warning && view.turn && view.turn === state.game.hop) {
      view = await hopsMove(view, signal);
      show(view, true, null);
    }
  });
}

/**
 * The page sends only moves that the server offered, so a stored game that is refused is damaged.
 * @param {AbortSignal} signal
 */
async function describe(signal) {
  const { game, undoTo } = state;
  try {
    if (game.xot && !game.moves.length) {
      const { moves } = await ask("game/deal", { seed: game.seed }, signal, doze);
      save(Object.assign(game, { moves, given: moves.length }));
    }
    return await askAboutGame("game", { moves: undoTo ?? game.moves, stopped: game.stopped }, signal);
  } catch (error) {
    if (error instanceof Refusal && state.game.saved) {
      setAside(state.game);
      open(newGame(FIRST_SETUP));
    }
    throw error;
  }
}

/**
 * Warn me's objection to the last move, if any. If the check keeps failing, the move stands and the player is told.
 * @param {GameView} view
 * @param {AbortSignal} signal
 */
async function checkLastMove({ turn, moves, movers }, signal) {
  if (!turn) return null;
  const [before, square] = [moves.slice(0, -1), moves[moves.length - 1]];
  let tries = WARNING_TRIES;
  const onAway = () => {
    if (!--tries) throw new Refusal();
  };
  const request = { ...gameRequest(), moves: before, square, you: movers.at(-1) };
  const warning = await ask("coach/warning", request, signal, onAway).catch(() => {
    signal.throwIfAborted();
    if (!state.warning) notify(text("pages/game.unchecked", { square }), { name: "unchecked" });
  });
  if (!warning) return null;
  warned.add(String(before));
  tab.set("unanswered", placeOf(state.game));
  return warning;
}

/** @param {SavedGame} game */
const placeOf = ({ id, moves }) => String([id, ...moves]);

/**
 * Hop's search and his pause overlap, so a slow level is not made slower still.
 * @param {GameView} view
 * @param {AbortSignal} signal
 */
async function hopsMove(view, signal) {
  const { game, level } = state;
  if (level === MATCH_ME) game.rung ??= (await fairRung(game, signal, doze)).rung;
  const [next] = await Promise.all([
    askAboutGame(
      "game/reply",
      { level: /** @type {import("service").Level} */ (level), seed: game.seed, rung: game.rung },
      signal,
    ),
    pause(view.passed ? AFTER_PASS_MS : THINKING_MS, signal),
    finishedReading(),
  ]);
  signal.throwIfAborted();
  game.levels = [...new Set([...(game.levels ?? []), level])];
  return next;
}

/**
 * @param {GameView} view
 * @param {boolean} moved Whether its last move is news.
 * @param {import("service").JudgementView | null} warning
 */
function show(view, moved, warning) {
  record(view);
  keepResult(state.game, view);
  update({ view, moved: moved || state.moved, warning, wary: Boolean(warning), pending: null, undoTo: null });
  if (!view.turn) finish(view, moved);
  else if (moved && view.passed) playPass();
}

/**
 * @param {GameView} view
 * @param {boolean} isNews
 */
function finish({ winner }, isNews) {
  afterGame(isNews);
  if (!isNews) return;
  const isWin = winner !== null && winner !== state.game.hop;
  if (isWin) celebrate(winner);
  playEnd(isWin);
}

/**
 * Brings the saved game into line with a board.
 * @param {GameView} view
 */
function record({ moves, movers, turn }) {
  const { game, level } = state;
  if (String(moves) === String(game.moves) && game.finished === !turn) return;
  const given = Math.min(game.given ?? 0, moves.length);
  const played = movers.slice(given).some((color) => color !== game.hop);
  Object.assign(game, { moves, given, played, level, finished: !turn });
  // Until the player joins in, it does not matter at which level Hop opened.
  if (!played) game.levels = [];
  save(game);
}
