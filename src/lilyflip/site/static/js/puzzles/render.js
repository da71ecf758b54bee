/** Draws the page Puzzles from its state. */

import { enable, find, setData } from "../dom.js";
import { highlight } from "../parts/marks.js";
import { boardOf, WAITING } from "../study/display.js";
import { fill, make, setChildren } from "../study/elements.js";
import { phrases, sentences } from "../study/words.js";
import { isTodays, phaseOf, taskIn } from "./state.js";

/**
 * @typedef {import("./state.js").Attempt} Attempt
 * @typedef {import("./state.js").State} State
 */

const TRAIL = 10;

/**
 * @param {import("../study/display.js").Display} display
 * @param {State} state
 */
export function render(display, state) {
  const { attempt, loading, search } = state;
  if (!attempt) display.draw({ discs: {} }, WAITING);
  else {
    const { puzzle, reached, reply } = attempt;
    const board = boardIn(attempt);
    const speech = { ...speechOf(attempt), sources: [puzzle, reached, reply] };
    if (search) speech.words = speech.spoken = sentences(phrases[search], speech.words);
    if (search === "looking") speech.mood = "thinking";
    display.draw(loading ? { ...board, legal: undefined } : board, loading ? WAITING : speech);
    drawBanner(puzzle.content, isTodays(state));
  }
  drawButtons(state);
  drawProgress(state);
}

/** @param {Attempt} attempt */
function boardIn(attempt) {
  const { reply, step, square, pending, hinted } = attempt;
  const { view, hint } = taskIn(attempt);
  const phase = phaseOf(attempt);
  if (reply && phase !== "finding") {
    const { steps, squares } = reply.content;
    const marks = highlight(squares);
    marks[steps[0].last?.square ?? ""] = phase === "wrong" ? "wrong" : "praised";
    return boardOf(steps[step], { marks });
  }
  const marks = highlight(hinted ? hint.squares : []);
  if (pending?.square) marks[pending.square] = "pending";
  if (square && reply?.content.outcome === "illegal") marks[square] = "wrong";
  return boardOf(view, { marks, legal: pending ? undefined : view.legal });
}

/**
 * @param {Attempt} attempt
 * @returns {import("../study/display.js").Speech}
 */
function speechOf(attempt) {
  const { goal, hint } = taskIn(attempt);
  const task = sentences(goal, attempt.hinted && hint.text);
  if (!attempt.reply) return { words: task, mood: attempt.pending ? "thinking" : "teaching" };
  const { outcome, text } = attempt.reply.content;
  if (outcome === "illegal") return { words: sentences(text, task), mood: "puzzled", spoken: text };
  if (outcome === "wrong") return { words: text, mood: "puzzled" };
  if (outcome === "right") return { words: text, mood: "happy" };
  return { words: text, mood: attempt.shown ? "teaching" : "cheering" };
}

/**
 * The two buttons change their words and never leave, so that the keyboard's focus stays put.
 * @param {State} state
 */
function drawButtons({ attempt, loading }) {
  const phase = attempt ? phaseOf(attempt) : "busy";
  const isSolved = phase === "solved";
  const help = attempt?.hinted ? "Show me" : "Hint";
  setChildren(find("#help"), { finding: help, busy: help, wrong: "Try again", solved: "Explore" }[phase]);
  find("#help").classList.toggle("primary", phase === "wrong");
  enable(find("#help"), !loading && phase !== "busy");
  setChildren(find("#next"), isSolved ? "Next puzzle" : "Skip");
  find("#next").classList.toggle("primary", isSolved);
  setData(find(".banner"), "solved", isSolved);
}

/**
 * @param {import("service").PuzzleView} puzzle
 * @param {boolean} isDaily
 */
function drawBanner({ title, difficulty, view }, isDaily) {
  find("#theme").textContent = title;
  find("#occasion").textContent = isDaily ? "Today's puzzle" : "";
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
  stars.setAttribute("aria-label", `Difficulty ${count} of ${all.length}`);
  for (const [index, star] of all.entries()) setData(star, "lit", index < (count ?? 0));
}

/** @param {State} state */
function drawProgress({ totals: { results, waiting, unseen }, today, level }) {
  const days = new Set(results.flatMap((result) => result.days));
  const date = new Date(today).toLocaleDateString("en", { month: "long", day: "numeric", timeZone: "UTC" });
  const none = unseen ? "Let Hop look" : "None waiting";
  find("#solved").textContent = String(results.filter((result) => result.solved).length);
  find("#days").textContent = String(days.size);
  setChildren(find("#daily-note"), days.has(today) ? "Solved! More tomorrow" : date);
  setChildren(find("#own-note"), waiting ? `${waiting} to put right` : none);
  drawStars("#fair", level);
  fill(find("#trail"), results.slice(-TRAIL), "li", (item, { clean, solved }) => {
    item.title = clean ? "Solved at the first try" : solved ? "Solved" : "Not solved yet";
    setChildren(item, make("span", "visually-hidden", item.title));
    setData(item, "solved", solved);
    setData(item, "clean", clean);
  });
}
