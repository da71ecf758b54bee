/** The page Puzzles: the actions that change its state. The address names the puzzle on the board. */

import { showNewBadges } from "../../parts/badges.js";
import { Display } from "../../parts/board-page/display.js";
import { askWorded, followLook } from "../../parts/board-page/rewording.js";
import { find } from "../../parts/dom.js";
import { exploreLink } from "../../parts/line/link.js";
import { lookThrough } from "../../parts/mistakes.js";
import { addressOf } from "../../parts/next-step.js";
import { fragment, keepPlace } from "../../shell/address.js";
import { consult, note, today } from "../../shell/history/consult.js";
import { askLearned } from "../../shell/history/knowledge.js";
import { GameScores } from "../../shell/history/scores.js";
import { navigate } from "../../shell/navigation.js";
import { notify } from "../../shell/notices.js";
import { pause, Tasks } from "../../shell/tasks.js";
import { listen, repeat } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { choiceIn, chosen, fieldsOf } from "./choice.js";
import { followPath, purposeFields, purposeIn, puzzleAfter, reportAddress, stepAfter } from "./purpose.js";
import { render } from "./render.js";
import { isTodays, phaseOf, taskIn } from "./state.js";

/**
 * @typedef {import("./state.js").Attempt} Attempt
 * @typedef {import("./state.js").State} State
 *
 * @typedef {object} Wish Empty lets Hop pick.
 * @property {string} [puzzle]
 * @property {string} [day]
 * @property {import("service").Picked} [own] The one that "From my games" has found.
 * @property {import("service").ReportPuzzle} [listed] One that a line of the report leads to.
 * @property {boolean} [isOwnLost] One that was wanted is not there, so Hop picks at the player's level.
 * @property {string} [mistake] The id of one of the player's own.
 */

const REPLY_MS = 950;
const CLOCK_MS = 1000;
// A game takes the server a second or two.
const GAMES_A_VISIT = 3;

const [playing, searching, rating] = [new Tasks(), new Tasks(), new Tasks()];
const display = new Display(pick);
/** @type {State} */
const state = {
  attempt: null,
  loading: true,
  search: null,
  today: today(),
  choice: {},
  purpose: {},
  totals: null,
};

/** The games that this visit has had looked through. */
const looked = new Set();

/** @param {Partial<State>} [changes] */
function update(changes) {
  const { attempt, loading, purpose } = Object.assign(state, changes);
  if (attempt && !loading) {
    const { id, puzzle } = attempt.puzzle.content;
    const name = typeof puzzle === "string" ? `puzzle=${id}` : `mistake=${id}`;
    const fields = [isTodays(state) ? "daily" : name, ...fieldsOf(state.choice), ...purposeFields(purpose)];
    keepPlace(purpose.placing === undefined ? `#${fields.join("&")}` : `#place=${purpose.placing}`);
  }
  render(display, state);
}

/**
 * @param {Attempt} attempt
 * @param {Partial<Attempt>} changes
 */
function change(attempt, changes) {
  Object.assign(attempt, changes);
  update({ search: null });
}

/**
 * @param {AbortSignal} signal
 * @param {import("service").PuzzlesRequest} [wishes]
 */
async function count(signal, wishes = {}) {
  const totals = await consult("history/puzzles", wishes, signal);
  await followPath(state.purpose, state.choice.theme, signal);
  const { attempt, loading } = state;
  if (attempt && !loading) attempt.isReturning ??= totals.returning.includes(attempt.puzzle.content.id);
  update({ totals });
  return totals;
}

const recount = () => rating.run((signal) => count(signal));

/** @param {Wish} wish */
function open({ puzzle: named, day, mistake, own, listed, isOwnLost }) {
  const load = async (/** @type {AbortSignal} */ signal) => {
    /** @type {import("service").PuzzlesRequest} */
    const next = { pick: "next", ...state.choice, ...(isOwnLost && { difficulty: state.totals?.level ?? 1 }) };
    const totals = named || day || own || listed ? null : await count(signal, mistake ? { mistake } : next);
    const picked = own ?? totals?.picked;
    const game = listed?.game ?? picked?.games[0];
    const found =
      picked && game ? (await consult("history/mistake", picked, signal)).at(0) : (listed?.puzzle ?? picked?.id);
    if (!named && !day && !found) {
      notify(text("pages/puzzles.bad-link.unsaved"));
      return open({ isOwnLost: true });
    }
    const scores = game ? new GameScores(game).texts() : undefined;
    const knows = scores && (await askLearned(signal)).knows;
    const puzzle = await askWorded("puzzles/next", { puzzle: named ?? found, day, scores, knows }, signal);
    const untouched = { shown: false, hinted: false, reached: null, pending: null, reply: null, square: null, step: 0 };
    const isReturning = totals?.returning.includes(puzzle.content.id);
    const isFirst = !state.attempt;
    if (state.purpose.report) state.purpose.report.at = listed;
    update({
      attempt: { puzzle, day, afresh: Boolean(own ?? (listed && !mistake)), isReturning, ...untouched },
      loading: false,
    });
    // The board comes before Hop's look through the latest games.
    if (isFirst && !state.search) searching.run((signal) => search(() => looked.size >= GAMES_A_VISIT, signal));
    else if (!totals) recount();
  };
  update({ loading: true, search: null });
  playing.run(load, (cause) => {
    notify(named ? text("pages/puzzles.bad-link.unknown") : text("pages/puzzles.refused", { cause }));
    if (named) open({});
  });
}

function openAddress() {
  const fields = fragment();
  const [puzzle, mistake] = [fields.get("puzzle"), fields.get("mistake")?.slice(0, 40)];
  Object.assign(state, { choice: choiceIn(fields), purpose: purposeIn(fields) });
  if (state.purpose.placing !== undefined) return findPlace(state.purpose.placing);
  if (state.purpose.work) return openWork(state.purpose.work, puzzle);
  if (state.purpose.report) return openListed(state.purpose.report, mistake);
  if (fields.has("daily")) return open({ day: today() });
  if (puzzle) return open({ puzzle });
  if (mistake) return open({ mistake });
  if (location.hash && !["theme", "stars", "review"].some((name) => fields.has(name)))
    notify(text("pages/puzzles.bad-link.empty"));
  open({});
}

/**
 * @param {NonNullable<import("./purpose.js").Purpose["work"]>} work
 * @param {string | null} named The puzzle that the address names.
 */
function openWork(work, named) {
  const load = async (/** @type {AbortSignal} */ signal) => {
    work.set = await consult("history/work", { work: work.text }, signal);
    const puzzle = work.set.puzzles.find((each) => each === named) ?? work.set.to_play[0];
    if (puzzle) open({ puzzle });
    else giveUp();
  };
  const giveUp = () => {
    notify(text("pages/shared.bad-work"));
    state.purpose = {};
    open({});
  };
  update({ loading: true });
  playing.run(load, giveUp);
}

/**
 * @param {{line: string}} report
 * @param {string} [mistake] The one that the address names.
 * @param {string} [wanted]
 */
function openListed({ line }, mistake, wanted = mistake) {
  update({ loading: true });
  playing.run(async (signal) => {
    const [listed] = await consult("history/report-puzzle", { line, mistake: wanted }, signal);
    if (listed) return open({ listed, mistake });
    notify(text("pages/puzzles.bad-link.unsaved"));
    state.purpose = {};
    open({ isOwnLost: true });
  });
}

/** @param {NonNullable<import("./purpose.js").Purpose["report"]>} report */
function goOnWithReport(report) {
  if (report.at?.next) openListed(report, undefined, report.at.next);
  else navigate(reportAddress(report));
}

/** @param {Attempt} attempt */
function goOnWithWork({ puzzle: { content } }) {
  const puzzle = puzzleAfter(state.purpose, content.id);
  if (puzzle) return open({ puzzle });
  // The last try decides whether the work is still the next step.
  playing.run(async (signal) => navigate(addressOf((await consult("history/path", {}, signal)).next)));
}

/** @param {string} placing */
function findPlace(placing) {
  update({ loading: true });
  playing.run(async (signal) => {
    const { puzzle } = await consult("history/place", { passed: [...placing].map((each) => each === "1") }, signal);
    state.purpose = puzzle ? { placing } : {};
    if (puzzle) return open({ puzzle });
    // Back must not lead forward again.
    keepPlace("puzzles");
    navigate("path");
  });
}

function next() {
  const { attempt, loading, purpose } = state;
  const isSolved = attempt?.reply?.content.outcome === "solved";
  const onward = isSolved && !loading && stepAfter(purpose);
  if (attempt && !loading && !isSolved) noteTry(attempt, "skipped");
  if (purpose.work) {
    if (attempt && !loading) goOnWithWork(attempt);
  } else if (purpose.report) {
    if (!loading) goOnWithReport(purpose.report);
  } else if (onward) navigate(addressOf(onward));
  else if (purpose.placing === undefined) open({});
  else if (!loading) findPlace(purpose.placing + Number(isSolved && !attempt.hasSlipped));
}

/** @param {string} square */
function pick(square) {
  const { attempt, loading } = state;
  if (!attempt || loading) return;
  if (phaseOf(attempt) === "wrong") takeBack(attempt);
  else if (phaseOf(attempt) === "finding") tryMove(attempt, square);
}

/** The first button. */
function help() {
  const { attempt, loading } = state;
  if (!attempt || loading) return;
  const phase = phaseOf(attempt);
  if (phase === "wrong") takeBack(attempt);
  else if (phase === "solved") explore(attempt);
  else if (phase === "finding" && attempt.hinted) tryMove(attempt, null);
  else if (phase === "finding") {
    playing.stop();
    record(attempt, "slip");
    change(attempt, { hinted: true, reply: null });
  }
}

/** @param {Attempt} attempt */
function takeBack(attempt) {
  playing.stop();
  change(attempt, { reply: null });
}

/** @param {Attempt} attempt */
function explore({ puzzle, reply }) {
  const { view, scoring } = puzzle.content;
  navigate(exploreLink({ start: view.position, moves: reply?.content.steps.at(-1)?.moves ?? [], scoring }, 0));
}

/**
 * @param {Attempt} attempt
 * @param {string | null} square Null asks Hop to play the move.
 */
function tryMove(attempt, square) {
  const { view } = taskIn(attempt);
  const { content, request: opened } = attempt.puzzle;
  const request = { puzzle: content.puzzle, moves: view.moves, square, scores: opened.scores, knows: opened.knows };
  if (square === null || square in view.legal) change(attempt, { pending: { square }, reply: null });
  playing.run(async (signal) => {
    const reply = await askWorded("puzzles/try", request, signal);
    const { outcome, steps } = reply.content;
    attempt.shown ||= square === null;
    if (outcome === "wrong") record(attempt, "slip");
    if (outcome === "solved") record(attempt, attempt.shown ? "shown" : "solved");
    const onward = outcome === "right" && { reached: reply, hinted: false };
    change(attempt, { pending: null, reply, square, step: 0, ...onward });
    for (let step = 1; step < steps.length; step++) {
      await pause(REPLY_MS, signal);
      change(attempt, { step });
    }
  });
}

/** @typedef {(attempt: Attempt, result: "slip" | "solved" | "shown" | "skipped") => void} Recorder */

/** @type {Recorder} */
function noteTry(attempt, result) {
  const { puzzle, day, afresh } = attempt;
  const { id, difficulty } = puzzle.content;
  note({ kind: "puzzle", puzzle: id, difficulty, result, daily: day, afresh, is_set: Boolean(state.purpose.work) });
  attempt.afresh = false;
}

/** @type {Recorder} */
function record(attempt, result) {
  noteTry(attempt, result);
  attempt.hasSlipped ||= result !== "solved";
  recount();
  if (result === "solved") showNewBadges("puzzle");
}

/**
 * Looks through the games that Hop has not seen, the latest first.
 * @param {(totals: import("service").PuzzlesSoFar) => boolean} isEnough
 * @param {AbortSignal} signal
 * @param {import("service").PuzzlesRequest} [wishes]
 */
async function search(isEnough, signal, wishes) {
  for (;;) {
    const totals = await count(signal, wishes);
    const game = totals.unseen.find((each) => !looked.has(each));
    if (!game || isEnough(totals)) return totals;
    await lookThrough(game, signal);
    looked.add(game);
  }
}

function openOwn() {
  update({ search: "looking" });
  searching.run(async (signal) => {
    const { picked } = await search((totals) => Boolean(totals.picked), signal, { pick: "own" });
    // Whatever the player has done meanwhile is not interrupted.
    if (state.search !== "looking") return;
    if (picked) open({ own: picked });
    else update({ search: "spotless" });
  });
}

/**
 * The buttons for other puzzles lie below the board on a phone.
 * @param {string} selector
 * @param {() => void} action
 */
function onPressBelow(selector, action) {
  find(selector).addEventListener("click", () => {
    state.purpose = { review: state.purpose.review };
    scrollTo(0, 0);
    display.focusBoard();
    action();
  });
}

find("#help").addEventListener("click", help);
find("#next").addEventListener("click", next);
onPressBelow("#todays", () => open({ day: today() }));
onPressBelow("#own", openOwn);
onPressBelow("#choose", () => {
  // Another theme has other steps.
  const purpose = { ...state.purpose, path: state.purpose.path && {} };
  location.assign(`#${[...fieldsOf(chosen()), ...purposeFields(purpose)].join("&")}`);
});
listen(window, "hashchange", openAddress);
followLook(() => [state.attempt?.puzzle, state.attempt?.reached, state.attempt?.reply], update);

export function onVisit() {
  looked.clear();
  Object.assign(state, { attempt: null, totals: null, today: today() });
  // A timer set for midnight would be late on a device that has slept.
  repeat(CLOCK_MS, () => {
    if (state.today === today()) return;
    update({ today: today() });
    recount();
  });
  openAddress();
}
