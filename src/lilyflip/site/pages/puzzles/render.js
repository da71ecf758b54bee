/** Draws the page Puzzles from its state. */

import { highlight } from "../../parts/board/marks.js";
import { boardOf, WAITING } from "../../parts/board-page/display.js";
import { enable, find, setData } from "../../parts/dom.js";
import { fill, make, setChildren } from "../../parts/elements.js";
import { language, sentences, text } from "../../shell/words.js";
import { offerLearned } from "./choice.js";
import { drawPurpose, stepAfter } from "./purpose.js";
import { isTodays, phaseOf, taskIn } from "./state.js";

/**
 * @typedef {import("./state.js").Attempt} Attempt
 * @typedef {import("./state.js").State} State
 */

const SEARCH = { looking: "pages/puzzles.own.looking", spotless: "pages/puzzles.own.spotless" };

/**
 * @param {import("../../parts/board-page/display.js").Display} display
 * @param {State} state
 */
export function render(display, state) {
  const { attempt, loading, search } = state;
  if (!attempt) display.draw({ discs: {} }, WAITING);
  else {
    const { puzzle, reached, reply } = attempt;
    const board = boardIn(attempt);
    const speech = { ...speechOf(attempt), sources: [puzzle, reached, reply] };
    if (search) speech.words = speech.spoken = sentences(text(SEARCH[search]), speech.words);
    if (search === "looking") speech.mood = "thinking";
    display.draw(loading ? { ...board, legal: undefined } : board, loading ? WAITING : speech);
    const title = state.purpose.report?.at?.title ?? puzzle.content.title;
    drawBanner(
      { ...puzzle.content, title },
      isTodays(state),
      attempt.isReturning,
      drawPurpose(state.purpose, puzzle.content.id),
    );
  }
  drawButtons(state);
  drawProgress(state);
}

/** @param {Attempt} attempt */
function boardIn(attempt) {
  const { reply, step, square, pending, hinted } = attempt;
  const { view, hint, marked } = taskIn(attempt);
  const phase = phaseOf(attempt);
  if (reply && phase !== "finding") {
    const { steps, squares } = reply.content;
    const marks = highlight(squares);
    marks[steps[0].last?.square ?? ""] = phase === "wrong" ? "wrong" : "praised";
    return boardOf(steps[step], { marks });
  }
  // Hop's words need the goal's own marks, so beside those a hint only takes the other dots away.
  const marks = highlight(hinted && !marked.length ? hint.squares : marked);
  const dots = Object.entries(view.legal).filter(([move]) => !hinted || !marked.length || hint.squares.includes(move));
  if (pending?.square) marks[pending.square] = "pending";
  if (square && reply?.content.outcome === "illegal") marks[square] = "wrong";
  return boardOf(view, { marks, legal: pending ? undefined : Object.fromEntries(dots) });
}

/**
 * @param {Attempt} attempt
 * @returns {import("../../parts/board-page/display.js").Speech}
 */
function speechOf(attempt) {
  const { goal, hint } = taskIn(attempt);
  const task = sentences(goal, attempt.hinted && hint.text);
  if (!attempt.reply) return { words: task, mood: attempt.pending ? "thinking" : "teaching" };
  const { outcome, text: words } = attempt.reply.content;
  if (outcome === "illegal") return { words: sentences(words, task), mood: "puzzled", spoken: words };
  if (outcome === "wrong") return { words, mood: "puzzled" };
  if (outcome === "right") return { words, mood: "happy" };
  return { words, mood: attempt.shown ? "teaching" : "cheering" };
}

/**
 * The two buttons change their words and never leave, so that the keyboard's focus stays put.
 * @param {State} state
 */
function drawButtons({ attempt, loading, purpose }) {
  const phase = attempt ? phaseOf(attempt) : "busy";
  const isSolved = phase === "solved";
  const help = attempt?.hinted ? "pages/puzzles.reveal" : "pages/puzzles.hint";
  const keys = { finding: help, busy: help, wrong: "pages/puzzles.again", solved: "pages/puzzles.explore" };
  setChildren(find("#help"), text(keys[phase]));
  find("#help").classList.toggle("primary", phase === "wrong");
  enable(find("#help"), !loading && phase !== "busy");
  const isLast = purpose.report?.at?.next === null;
  const next = text(isLast ? "pages/puzzles.purpose.to-report" : "pages/puzzles.next");
  const onward = stepAfter(purpose, attempt?.puzzle.content.id)?.label ?? next;
  setChildren(find("#next"), isSolved ? onward : text("pages/puzzles.skip"));
  find("#next").classList.toggle("primary", isSolved);
  setData(find(".banner"), "solved", isSolved);
}

/**
 * @param {import("service").PuzzleView} puzzle
 * @param {boolean} isDaily
 * @param {boolean | undefined} isReturning
 * @param {string} purpose
 */
function drawBanner({ title, difficulty, view }, isDaily, isReturning, purpose) {
  find("#theme").textContent = title;
  const occasion = isDaily ? "pages/puzzles.daily" : isReturning && "pages/puzzles.returned";
  find("#occasion").textContent = purpose || (occasion ? text(occasion) : "");
  setData(find("#player"), "color", view.turn);
  drawStars("#difficulty", difficulty);
}

/**
 * @param {string} selector
 * @param {number | null} count
 */
function drawStars(selector, count) {
  const stars = find(selector);
  const all = [...stars.querySelectorAll("i")];
  stars.hidden = count === null;
  stars.setAttribute("aria-label", text("pages/puzzles.difficulty", { stars: count ?? 0, most: all.length }));
  for (const [index, star] of all.entries()) setData(star, "lit", index < (count ?? 0));
}

/** @param {State} state */
function drawProgress({ totals, today }) {
  if (!totals) return;
  const { solved, days, has_solved_todays: hasSolvedTodays, level, returning, waiting, unseen, trail } = totals;
  const date = new Date(today).toLocaleDateString(language, { month: "long", day: "numeric", timeZone: "UTC" });
  const none = text(unseen.length ? "pages/puzzles.own.unseen" : "pages/puzzles.own.none");
  find("#solved").textContent = String(solved);
  find("#days").textContent = String(days);
  setChildren(find("#daily-note"), hasSolvedTodays ? text("pages/puzzles.daily.solved") : date);
  setChildren(find("#own-note"), waiting ? text("pages/puzzles.own.waiting", { count: waiting }) : none);
  find("#returning").textContent = returning.length ? text("pages/puzzles.returning", { count: returning.length }) : "";
  drawStars("#fair", level);
  offerLearned(totals.learned);
  fill(find("#trail"), trail, "li", (item, result) => {
    const label = text("pages/puzzles.trail.result", { result });
    item.title = label;
    setChildren(item, make("span", "visually-hidden", label));
    setData(item, "solved", result !== "unsolved");
    setData(item, "clean", result === "clean");
  });
}
