/** The review page: the actions that change its state. The address holds the game and the place in it. */

import { usesKeyboard } from "../../parts/board-page/display.js";
import { askWorded, followLook } from "../../parts/board-page/rewording.js";
import { TurnableDisplay } from "../../parts/board-view/view.js";
import { copy } from "../../parts/copy.js";
import { find } from "../../parts/dom.js";
import { keepDetails, remarksOn, warnOf } from "../../parts/line/details.js";
import { BadLink, exploreLink, fieldsOf, linkTo, refused, requestFor } from "../../parts/line/link.js";
import { BadFile } from "../../parts/upload.js";
import { fragment, pushAddress, replaceAddress } from "../../shell/address.js";
import { consult, note } from "../../shell/history/consult.js";
import { isName, other } from "../../shell/history/games.js";
import { askLearned } from "../../shell/history/knowledge.js";
import { currentLook } from "../../shell/look.js";
import { navigate } from "../../shell/navigation.js";
import { Tasks } from "../../shell/tasks.js";
import { ask, follow } from "../../shell/transport/api.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { addressOf, endingOf, namesIn, readReview, sharedLink } from "./address.js";
import { arrivesUnfolded, listenToFold, rememberFold } from "./fold.js";
import { findGames, listenForGames } from "./opener.js";
import { offerToKeep } from "./own-games.js";
import { render } from "./render.js";
import { departureIn } from "./repertoire.js";
import { keepInMyGames, keptCopyOf } from "./save-game.js";
import { isRetrying } from "./scenes.js";
import { before, sideOf } from "./state.js";

/**
 * @typedef {import("service").FoundGame} FoundGame
 * @typedef {import("./state.js").Review} Review
 * @typedef {import("./state.js").State} State
 */

const [importing, finding, loading, judging, explaining] = Array.from({ length: 5 }, () => new Tasks());
const comparing = new Tasks();
const display = new TurnableDisplay(pick, update, () => ({
  names: state.review?.boards?.content.renaming,
  link: () => sharedLink(/** @type {Review} */ (state.review)),
}));
/** @type {State} */
const state = { review: null, listing: null, problem: null };

const actions = { go, retry, chooseSide, chooseGame, openGame, anotherGame };
/** @typedef {typeof actions} Actions */

/** @param {Partial<State>} [changes] */
function update(changes) {
  render(display, Object.assign(state, changes), actions);
}

let frame = 0;
/** @type {string[]} The lessons that the reader has done. */
let knows = [];

/** Moves that were judged before come faster than they can be drawn. */
function updateSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => update());
}

/** @param {Partial<Review>} changes */
function change(changes) {
  if (state.review) update({ review: { ...state.review, ...changes } });
}

/** Opens the game that the address names, or asks for one. */
function openAddress() {
  for (const tasks of [importing, finding, loading, judging, explaining, comparing]) tasks.stop();
  warnOf([]);
  if (!location.hash) return update({ review: null, problem: null });
  const id = fragment().get("game");
  if (id === null || !isName(id)) return openSaved();
  finding.run(async (signal) => openSaved((await consult("history/cards", { games: [id] }, signal)).at(0)?.game));
}

/** @param {import("../../shell/history/games.js").SavedGame} [saved] */
function openSaved(saved) {
  try {
    load(readReview(saved));
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    complain(error.message);
  }
}

/** @param {Review} review */
function load(review) {
  update({ review, problem: null });
  settleFold();
  if (review.savedAs) note({ kind: "review", game: review.savedAs });
  const task = async (/** @type {AbortSignal} */ signal) => {
    const asked = askWorded("explore/line", requestFor(review.game), signal);
    const [boards, learned] = await Promise.all([asked, askLearned(signal)]);
    knows = learned.knows;
    change({ boards });
    // A copy in My games may have been judged already.
    if (!review.savedAs) await findCopy();
    signal.throwIfAborted();
    judge();
    explain();
    compare();
  };
  loading.run(task, (cause) => complain(refused(cause)));
}

function settleFold() {
  if (!state.review || state.review.isUnfolded !== undefined) return;
  change({ isUnfolded: arrivesUnfolded(state.review) });
  if (state.review.isUnfolded) rememberFold(state.review);
}

/** Has every move judged. Verdicts that are already here stay until they are replaced. */
function judge() {
  if (!state.review?.boards) return;
  const [{ game, moves, deep, scores }, look] = [state.review, currentLook()];
  const request = { ...requestFor(game), xot: game.xot, given: game.given, stopped: game.stopped, deep, look, knows };
  judging.run((signal) =>
    follow(
      "review",
      { ...request, scores: scores.texts({ deep }) },
      signal,
      ({ move, summaries, opening, ...event }) => {
        scores.add(event.scores);
        if (move) moves[move.number - 1] = { content: move, look };
        if (summaries) change({ summaries: { content: summaries, look }, opening });
        else updateSoon();
        if (summaries) settleFold();
        return Boolean(summaries);
      },
    ),
  );
}

/** Looks for where the game left the player's repertoire. */
function compare() {
  const { review } = state;
  if (review?.boards) comparing.run(async (signal) => change({ departure: await departureIn(review, signal) }));
}

/** Asks for what the place needs beyond the verdicts. */
function explain() {
  const { review } = state;
  const { at, show, tried } = review?.place ?? {};
  explaining.run(async (signal) => {
    if (!review || !at) return;
    const { deep, scores } = review;
    const request = { ...requestFor(before(review, at)), deep, knows, scores: scores.texts({ ply: at - 1, deep }) };
    if (show === "why" && !review.why) {
      change({ why: await askWorded("coach/why-not", { ...request, square: review.game.moves[at - 1] }, signal) });
    } else if (tried) {
      const attempt = await askWorded("review/attempt", { ...request, square: tried }, signal);
      change({ attempt });
      if (!attempt.content.accepted) return;
      change({ afterAttempt: await ask("game", requestFor(before(review, at, tried)), signal) });
    }
  });
}

/** @param {import("./state.js").Place} place */
function go(place) {
  if (!state.review?.boards) return;
  const why = place.at === state.review.place.at ? state.review.why : null;
  change({ place, why, attempt: null, afterAttempt: null, copied: null });
  replaceAddress(addressOf(state.review));
  rememberFold(state.review);
  explain();
}

/** @param {number} at */
function retry(at) {
  // Hop's earlier words are kept for screen readers, and may hold the answer.
  display.forgetSpeech();
  go({ at, show: "retry" });
  if (usesKeyboard()) display.focusBoard();
}

/** @param {string} square */
function pick(square) {
  if (state.review && isRetrying(state.review)) go({ ...state.review.place, tried: square });
}

/** @param {import("service").Color} side */
function chooseSide(side) {
  change({ side });
  go({});
  compare();
}

/**
 * Judges the game afresh, in another way.
 * @param {Partial<Review>} changes
 */
function judgeAgain(changes) {
  change({ ...changes, moves: [], summaries: null, opening: null, why: null });
  go({});
  judge();
  compare();
}

function keepGame() {
  if (state.review) keepInMyGames(state.review);
  findCopy();
}

function findCopy() {
  const { review } = state;
  if (!review?.boards) return;
  return finding.run(async (signal) => {
    const copy = await keptCopyOf(review, signal);
    if (copy) review.scores.keepWith(copy.id);
    change({ copy });
  });
}

function anotherGame() {
  if (location.hash) pushAddress("review");
  openAddress();
  if (state.listing) showListed(0);
}

/**
 * @param {string} words
 * @param {FoundGame} [game] Its legal part.
 */
function complain(words, game) {
  update({ review: null, problem: { text: words, game } });
  find("#problem").scrollIntoView({ block: "nearest" });
}

/**
 * Lists the games in a file or a paste, or opens its only one.
 * @param {Blob[]} source
 * @param {string} [search]
 * @param {FoundGame[]} [earlier] Those that are listed already.
 */
function list(source, search = "", earlier = []) {
  const isNew = source !== state.listing?.source;
  update({ problem: null, listing: isNew ? null : state.listing });
  const task = async (/** @type {AbortSignal} */ signal) => {
    const { games, more } = await findGames(source, search, earlier.at(-1)?.number ?? 0, signal);
    if (isNew && games.length === 1) return chooseGame(games[0]);
    if (isNew) offerToKeep(source);
    update({ listing: { source, search, games: [...earlier, ...games], more } });
    showListed(earlier.length);
  };
  const guarded = (/** @type {AbortSignal} */ signal) =>
    task(signal).catch((error) => {
      if (signal.aborted || !(error instanceof BadFile)) throw error;
      complain(error.message);
    });
  importing.run(guarded, (cause) => complain(text("pages/review.bad-file.refused", { cause })));
}

/**
 * On a phone the list begins below the screen.
 * @param {number} index
 */
function showListed(index) {
  const row = find("#found").children[index];
  (index ? row : find("#several"))?.scrollIntoView();
  row?.querySelector("button")?.focus({ preventScroll: true });
}

/** @param {FoundGame} game */
function chooseGame(game) {
  if (game.sheet) navigate(linkTo("sheet", { grid: game.sheet.join("-"), ...namesIn(game), repair: 1 }));
  else if (game.error) complain(text("pages/review.bad-game", { cause: remarksOn(game).error ?? game.error }), game);
  else openGame(game);
}

/** @param {import("service").Remarks} remarks */
function withErrorNoted({ result, notes, error }) {
  return { result, error, notes: error ? [...notes, text("pages/review.bad-game.note", { cause: error })] : notes };
}

/** @param {FoundGame} game */
function openGame({ number, start, moves, xot, ...found }) {
  /** @type {import("../../parts/line/link.js").Line} */
  const line = { start, moves, xot, scoring: "tournament" };
  const details = { ...found, ...withErrorNoted(found), pond: withErrorNoted(found.pond) };
  keepDetails(line, details);
  if (!moves.length) return navigate(exploreLink(line));
  pushAddress(linkTo("review", { ...fieldsOf(line), ...namesIn(found), ...endingOf(found) }), details);
  openAddress();
  warnOf(remarksOn(found).notes ?? [], text("pages/review.record.more"));
  find("h1").focus({ preventScroll: true });
  scrollTo(0, 0);
}

listenForGames({
  read(source) {
    // A file may be dropped on a review that is open.
    if (state.review) anotherGame();
    list(source);
  },
  search: (wanted) => state.listing && list(state.listing.source, wanted),
  more: () => state.listing && list(state.listing.source, state.listing.search, state.listing.games),
});
find("#sides").addEventListener("change", (event) => {
  chooseSide(/** @type {HTMLInputElement} */ (event.target).value === "black" ? "black" : "white");
});
find("#other-side").addEventListener("click", () => {
  const side = state.review && sideOf(state.review);
  if (side) chooseSide(other(side));
  scrollTo(0, 0);
});
listenToFold((isUnfolded) => {
  change({ isUnfolded });
  if (state.review) rememberFold(state.review);
});
find("#share").addEventListener("click", () => {
  if (state.review) copy("link", sharedLink(state.review), (copied) => change({ copied }));
});
find("#keep-game").addEventListener("click", keepGame);
/** @type {HTMLInputElement[]} */
const [deep, dealt] = [find("#deep"), find("#dealt")];
deep.addEventListener("change", () => judgeAgain({ deep: deep.checked }));
dealt.addEventListener(
  "change",
  () => state.review && judgeAgain({ game: { ...state.review.game, xot: dealt.checked } }),
);
listen(window, "hashchange", openAddress);
listen(window, "leave", () => cancelAnimationFrame(frame));
listen(document, "lookchange", judge);
followLook(() => [state.review?.boards, state.review?.why, state.review?.attempt], update);

export function onVisit() {
  update({ review: null, problem: null });
  openAddress();
}
