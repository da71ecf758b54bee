/** The flow of a game. Each tap is noted at once, and the board changes when Python has said what came of it. */

import { celebrate } from "../../parts/scoreboard/petals.js";
import { playEnd, playPass } from "../../parts/sound/effects.js";
import { finishedReading } from "../../parts/sound/speech.js";
import { consult, note } from "../../shell/history/consult.js";
import { chooseCurrent, MATCH_ME, OPEN_ROOM } from "../../shell/history/games.js";
import { askLearned } from "../../shell/history/knowledge.js";
import { forgetScores } from "../../shell/history/scores.js";
import { dismiss, notify } from "../../shell/notices.js";
import { currentId } from "../../shell/players/roster.js";
import { isOn } from "../../shell/storage/settings.js";
import { keysOf, local } from "../../shell/storage/storage.js";
import { tab } from "../../shell/storage/tab.js";
import { pause, Refusal, Tasks } from "../../shell/tasks.js";
import { ask } from "../../shell/transport/api.js";
import { text } from "../../shell/words.js";
import { scoresOf, stopThinking, thinkAhead } from "./ahead.js";
import { afterGame, introduce, stopAnnouncements } from "./announcements.js";
import { setClock, timeTaken } from "./clock.js";
import { object, stopCoaching, whyNot } from "./coaching.js";
import { notice, stopNoticing } from "./praise.js";
import { askAboutGame, doze, gameRequest, learned, update } from "./requests.js";
import { CLEAR, isReady, NO_GAME, state } from "./state.js";

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {import("service").TableView} Table
 */

// Long enough for a child to watch the flips, and after a pass to read why Hop goes again.
const THINKING_MS = 1400;
const AFTER_PASS_MS = 3200;
const WARNING_TRIES = 3;
/** Tells the other tabs where this one has got to. */
export const NEWS = `${keysOf(currentId).history}news`;

const [turns, checks] = [new Tasks(), new Tasks()];
/** The turns at which Hop has made his one offer to take a move back. */
const warned = new Set();
/** The moves so far, with any that are noted but not yet on the board. */
let on = "";

/** @param {import("../../shell/history/games.js").SavedGame} game */
const placeOf = ({ id, moves, stopped }) => [id, moves.join(""), stopped?.ending].join();

/** @type {(kind: string, details?: object) => void} */
const noteDeed = (kind, details) => void note({ kind, game: state.game.id, on, ...details });

/** @param {AbortSignal} signal */
const askForTable = (signal) => consult("history/table", { game: state.game.id || null }, signal, { onAway: doze });

/**
 * @param {string | null} id
 * @param {() => void} [onMissing] Another game is then opened.
 */
export function open(id, onMissing) {
  warned.clear();
  moveOn(
    { game: { ...NO_GAME, id: id ?? "" }, view: null, clock: null, canUndo: false, moved: false, learned: null },
    onMissing,
  );
}

/** @param {string} square */
export function pick(square) {
  const { view, hint, whatIf, shown } = state;
  if (!view || !isReady() || shown) return;
  if (!(square in view.legal)) return object(square);
  if (whatIf) return whyNot(square);
  noteDeed("move", { square, thinking: timeTaken() });
  on += square;
  local.remove(OPEN_ROOM);
  const mayWarn = state.game.teach && isOn("warn");
  moveOn({ pending: square, wary: mayWarn && square !== hint?.move && !warned.has(String(view.moves)) });
  if (!hint) notice(view.moves, square);
}

/** Until the board shows an Undo, a further press asks no more. */
export function undo() {
  const { game, level, view, pending, canUndo, isUndoing, warning } = state;
  if (!view || isUndoing || !(pending || canUndo)) return;
  noteDeed("undo");
  if (level !== game.level) noteDeed("level", { level });
  // A move that is not on the board yet can be taken back without waiting.
  if (pending) on = view.moves.join("");
  moveOn(pending ? {} : { isUndoing: true, warning, moved: false });
}

export const awaitFlag = () => moveOn({ isOutOfTime: true });

export const keepMove = () => moveOn({ moved: true });

/** @param {string} level */
export function setLevel(level) {
  const { game, view, warning } = state;
  update({ level, announcement: game.finished ? state.announcement : null });
  if (game.finished) return tab.set(`level:${game.id}`, level);
  if (game.id) noteDeed("level", { level });
  introduce();
  thinkAhead();
  // Someone else may now sit in Hop's place.
  if (!view || !warning) catchUp();
}

/** For when the game may have gone on in another tab, or on another page. */
export function checkForNews() {
  if (!state.view || state.pending || state.isUndoing || document.hidden) return;
  checks.run(async (signal) => {
    const { game, clock } = await askForTable(signal);
    chooseCurrent(game.id);
    state.learned = await askLearned(signal);
    if (placeOf(game) !== placeOf(state.game)) return moveOn({ moved: false });
    setClock(clock, true);
    update({ clock, waiting: state.waiting === "asleep" ? null : state.waiting });
  });
}

/**
 * @param {Partial<import("./state.js").State>} changes
 * @param {() => void} [onMissing]
 */
function moveOn(changes, onMissing) {
  stopCoaching();
  stopAnnouncements();
  stopThinking();
  stopNoticing();
  dismiss("unchecked");
  update({ ...CLEAR, ...changes });
  if (state.view) tab.set("unanswered", "");
  catchUp(onMissing);
}

/**
 * Has the game described afresh, then plays Hop's moves until it is a person's turn or Warn me has a question.
 * @param {() => void} [onMissing]
 */
export function catchUp(onMissing) {
  checks.stop();
  turns.run(async (signal) => {
    let table = await askForTable(signal);
    const { game } = table;
    const isNew = !state.view || game.id !== state.game.id;
    if (game.id !== state.game.id) {
      // This page may have gone on thinking about it after it was deleted elsewhere.
      forgetScores(currentId, [state.game.id]);
      if (state.game.in_class && !state.game.finished) notify(text("pages/shared.summons.called-off"));
      onMissing?.();
    }
    const hasMoved = Boolean(state.pending) && game.moves.join("") === on;
    const isWary = isNew ? tab.get("unanswered") === placeOf(game) : state.wary && game.moves.join("") === on;
    const warning = isWary ? ((await checkLastMove(table, signal)) ?? state.warning) : null;
    if (isNew) state.level = (game.finished && tab.get(`level:${game.id}`)) || game.level;
    show(table, hasMoved, warning);
    if (isNew && table.view.turn) introduce();
    while (!warning && table.view.turn && table.view.turn === game.hop) {
      await hopsMove(table.view, signal);
      table = await askForTable(signal);
      show(table, true, null);
    }
  });
}

/**
 * Warn me's objection to the last move, if any. If the check keeps failing, the move stands and the player is told.
 * @param {Table} table
 * @param {AbortSignal} signal
 */
async function checkLastMove({ game, view: { turn, moves, movers } }, signal) {
  if (!turn) return null;
  const [before, square] = [moves.slice(0, -1), moves[moves.length - 1]];
  let tries = WARNING_TRIES;
  const onAway = () => {
    if (!--tries) throw new Refusal();
  };
  const scores = scoresOf(game);
  const { knows } = await learned(signal, doze);
  const move = { moves: before, square, you: movers.at(-1), knows, scores: scores.texts({ ply: before.length }) };
  const request = { ...gameRequest(game), ...move };
  const warning = await ask("coach/warning", request, signal, onAway).catch(() => {
    signal.throwIfAborted();
    if (!state.warning) notify(text("pages/game.unchecked", { square }), { name: "unchecked" });
    return null;
  });
  scores.add(warning?.scores);
  if (!warning?.text) return null;
  warned.add(String(before));
  tab.set("unanswered", placeOf(game));
  return warning;
}

/**
 * Hop's search and his pause overlap, so a slow level is not made slower still.
 * @param {GameView} view
 * @param {AbortSignal} signal
 */
async function hopsMove(view, signal) {
  const { game, level } = state;
  const fairRung = async () => (await consult("history/match", {}, signal, { onAway: doze })).rung;
  const rung = level === MATCH_ME ? (game.rung ?? (await fairRung())) : undefined;
  const request = { level: /** @type {import("service").Level} */ (level), seed: game.seed, rung };
  const [{ last }] = await Promise.all([
    askAboutGame("game/reply", request, signal),
    pause(view.passed ? AFTER_PASS_MS : THINKING_MS, signal),
    finishedReading(),
  ]);
  signal.throwIfAborted();
  noteDeed("move", { square: last?.square, level, rung });
  on += last?.square;
}

/**
 * @param {Table} table
 * @param {boolean} moved Whether its last move is news.
 * @param {import("service").JudgementView | null} warning
 */
function show({ game, view, clock, can_undo: canUndo }, moved, warning) {
  const isSameTurn = placeOf(game) === placeOf(state.game) && Boolean(state.view) && !state.isUndoing;
  const hasRunOut = state.isOutOfTime;
  on = game.moves.join("");
  chooseCurrent(game.id);
  if (!warning) local.set(NEWS, placeOf(game));
  setClock(clock, isSameTurn);
  const settled = { pending: null, isUndoing: false, isOutOfTime: false };
  update({ game, view, clock, canUndo, moved: moved || state.moved, warning, wary: Boolean(warning), ...settled });
  thinkAhead();
  if (view.turn) return moved && view.passed && playPass();
  afterGame(moved || hasRunOut);
  if (!moved) return;
  const isWin = view.winner !== null && view.winner !== game.hop;
  if (view.winner && isWin) celebrate(view.winner);
  playEnd(isWin);
}
