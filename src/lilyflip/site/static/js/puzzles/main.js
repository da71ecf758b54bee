/** The page Puzzles: the actions that change its state. The address names the puzzle on the board. */

import { ask } from "../api.js";
import { today } from "../days.js";
import { find } from "../dom.js";
import { notify } from "../parts/notices.js";
import { recordsLoaded } from "../storage.js";
import { fragment, replaceAddress } from "../study/address.js";
import { Display } from "../study/display.js";
import { exploreLink } from "../study/link.js";
import { askWorded, followLook } from "../study/worded.js";
import { pause, Tasks } from "../tasks.js";
import { text } from "../words.js";
import { choiceIn, chosen, fieldsOf } from "./choice.js";
import { dropMistake, gamesWith, lookThrough, mistakeNamed, unseenGames, waitingMistakes } from "./mistakes.js";
import { allResults, keep, missIn, progress, resultOf } from "./progress.js";
import { render } from "./render.js";
import { isTodays, phaseOf, taskIn } from "./state.js";

/**
 * @typedef {import("./state.js").Attempt} Attempt
 * @typedef {import("./state.js").State} State
 *
 * @typedef {object} Wish Empty lets Hop pick.
 * @property {string | import("service").OwnMistake} [puzzle]
 * @property {string} [day]
 * @property {boolean} [afresh] Whether an earlier slip at it is forgiven.
 * @property {import("./progress.js").Outcome | null} [skipped] Kept only once the next puzzle is on the board.
 */

const REPLY_MS = 950;
const CLOCK_MS = 1000;
// A game takes the server a second or two.
const GAMES_A_VISIT = 3;

await recordsLoaded;

const [playing, searching, rating] = [new Tasks(), new Tasks(), new Tasks()];
const display = new Display(pick);
/** @type {State} */
const state = {
  attempt: null,
  loading: true,
  search: null,
  today: today(),
  level: null,
  returning: 0,
  choice: {},
  totals: totals(),
};

function totals() {
  return { results: allResults(), waiting: waitingMistakes().length, unseen: unseenGames().length > 0 };
}

/** @param {Partial<State>} [changes] */
function update(changes) {
  const { attempt, loading } = Object.assign(state, changes);
  if (attempt && !loading) {
    const { id, puzzle } = attempt.puzzle.content;
    const name = typeof puzzle === "string" ? `puzzle=${id}` : `mistake=${id}`;
    const fields = [isTodays(state) ? "daily" : name, ...fieldsOf(state.choice)];
    replaceAddress(`#${fields.join("&")}`, { id, clean: attempt.clean });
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

/** @param {Wish} wish */
function open(wish) {
  const { puzzle: wanted, day, skipped } = wish;
  const mistake = wanted || day ? undefined : waitingMistakes()[0];
  const request = { ...progress(skipped), ...state.choice, puzzle: wanted, day, mistake: mistake?.puzzle };
  const load = async (/** @type {AbortSignal} */ signal) => {
    const puzzle = await askWorded("puzzles/next", request, signal);
    if (skipped) keep(skipped);
    rating.stop();
    const { fair: level, returning } = puzzle.content;
    update({ attempt: attemptAt(puzzle, wish), loading: false, level, returning, totals: totals() });
  };
  update({ loading: true, search: null });
  playing.run(load, (cause) => {
    const own = mistake?.puzzle ?? wanted;
    if (!own) return notify(text("pages/puzzles.refused", { cause }));
    if (typeof own === "string") notify(text("pages/puzzles.bad-link.unknown"));
    else dropMistake(own);
    open({ skipped });
  });
}

/**
 * @param {Attempt["puzzle"]} puzzle
 * @param {Wish} wish
 * @returns {Attempt}
 */
function attemptAt(puzzle, { puzzle: wanted, day, afresh }) {
  const { id, is_returning: isReturning } = puzzle.content;
  const before = (wanted || day) && !isReturning ? resultOf(id) : null;
  const practice = Boolean(before?.clean) && !waitingMistakes().some((mistake) => mistake.id === id);
  // A reload neither wipes out a slip nor brings back one that was forgiven.
  const clean = afresh || !before || (history.state?.id === id ? history.state.clean : before.clean);
  const untouched = { shown: false, hinted: false, reached: null, pending: null, reply: null, square: null, step: 0 };
  return { puzzle, day, practice, clean, ...untouched };
}

function openAddress() {
  const fields = fragment();
  const [puzzle, own] = [fields.get("puzzle"), fields.get("mistake")];
  const mistake = own && mistakeNamed(own);
  state.choice = choiceIn(fields);
  if (fields.has("daily")) return open({ day: today() });
  if (puzzle) return open({ puzzle });
  if (mistake) return open({ puzzle: mistake.puzzle });
  if (own) notify(text("pages/puzzles.bad-link.unsaved"));
  else if (location.hash && !fields.has("theme") && !fields.has("stars")) notify(text("pages/puzzles.bad-link.empty"));
  open({});
}

/** Skipping any but the day's puzzle counts as a miss, or Hop would only pick it again. */
function next() {
  const { attempt } = state;
  const counts = attempt && !attempt.day && attempt.reply?.content.outcome !== "solved";
  open({ skipped: counts ? outcomeOf(attempt, false) : null });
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
    record(attempt, false);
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
  location.assign(exploreLink({ start: view.position, moves: reply?.content.steps.at(-1)?.moves ?? [], scoring }, 0));
}

/**
 * @param {Attempt} attempt
 * @param {string | null} square Null asks Hop to play the move.
 */
function tryMove(attempt, square) {
  const { view } = taskIn(attempt);
  const request = { puzzle: attempt.puzzle.content.puzzle, moves: view.moves, square };
  if (square === null || square in view.legal) change(attempt, { pending: { square }, reply: null });
  playing.run(async (signal) => {
    const reply = await askWorded("puzzles/try", request, signal);
    const { outcome, steps } = reply.content;
    attempt.shown ||= square === null;
    if (outcome === "wrong" || outcome === "solved") record(attempt, outcome === "solved" && !attempt.shown);
    const onward = outcome === "right" && { reached: reply, hinted: false };
    change(attempt, { pending: null, reply, square, step: 0, ...onward });
    for (let step = 1; step < steps.length; step++) {
      await pause(REPLY_MS, signal);
      change(attempt, { step });
    }
  });
}

/**
 * What to save. Null if practice leaves the saved result as it is.
 * @param {Attempt} attempt
 * @param {boolean} solved
 */
function outcomeOf({ puzzle, day, practice, clean }, solved) {
  const { id, difficulty, is_returning: isReturning } = puzzle.content;
  const days = solved && day ? [day] : [];
  if (practice && !days.length) return null;
  const outcome = { id, difficulty, solved, days, clean: practice || (solved && clean), games: gamesWith(id) };
  if (!outcome.clean) return { ...outcome, missed: today(), passed: [] };
  const before = resultOf(id);
  const miss = isReturning && before && missIn(before);
  return miss ? { ...outcome, ...miss, passed: [...new Set([...miss.passed, today()])] } : outcome;
}

/**
 * @param {Attempt} attempt
 * @param {boolean} solved
 */
function record(attempt, solved) {
  attempt.clean &&= solved;
  const outcome = outcomeOf(attempt, solved);
  if (!outcome) return;
  keep(outcome);
  state.totals = totals();
  rating.run(async (signal) => {
    const { fair: level, returning } = await ask("puzzles/next", progress(), signal);
    update({ level, returning });
  });
}

/**
 * Looks through the games that Hop has not seen, the latest first.
 * @param {(looked: number) => boolean} isEnough
 * @param {AbortSignal} signal
 */
async function search(isEnough, signal) {
  for (const [looked, game] of unseenGames().entries()) {
    if (isEnough(looked)) return;
    await lookThrough(game, signal);
    update({ totals: totals() });
  }
}

function openOwn() {
  const hasOne = () => waitingMistakes().length > 0;
  const openFirst = () => open({ puzzle: waitingMistakes()[0].puzzle, afresh: true });
  if (hasOne()) return openFirst();
  update({ search: "looking" });
  searching.run(async (signal) => {
    await search(hasOne, signal);
    // Whatever the player has done meanwhile is not interrupted.
    if (state.search !== "looking") return;
    if (hasOne()) openFirst();
    else update({ search: "spotless", totals: totals() });
  });
}

/**
 * The buttons for other puzzles lie below the board on a phone.
 * @param {string} selector
 * @param {() => void} action
 */
function onPressBelow(selector, action) {
  find(selector).addEventListener("click", () => {
    scrollTo(0, 0);
    display.focusBoard();
    action();
  });
}

find("#help").addEventListener("click", help);
find("#next").addEventListener("click", next);
onPressBelow("#todays", () => open({ day: today() }));
onPressBelow("#own", openOwn);
onPressBelow("#choose", () => location.assign(`#${fieldsOf(chosen()).join("&")}`));
addEventListener("hashchange", openAddress);
// A timer set for midnight would be late on a device that has slept.
setInterval(() => state.today !== today() && update({ today: today() }), CLOCK_MS);
followLook(() => [state.attempt?.puzzle, state.attempt?.reached, state.attempt?.reply], update);
openAddress();
searching.run((signal) => search((looked) => looked === GAMES_A_VISIT, signal));
