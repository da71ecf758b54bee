/** Draws the lessons page from its state. */

import { highlight } from "../../parts/board/marks.js";
import { drawOffers } from "../../parts/board-page/display.js";
import { find, setData } from "../../parts/dom.js";
import { fill } from "../../parts/elements.js";
import { playOn } from "../../parts/line/play-on.js";
import { addressOf } from "../../parts/next-step.js";
import { navigate } from "../../shell/navigation.js";
import { sentences, text } from "../../shell/words.js";
import { drawList } from "./list.js";
import { isToDo } from "./progress.js";
import { lessonIn, PASS, phaseOf, taskIn } from "./state.js";

/**
 * @typedef {import("./main.js").Actions} Actions
 * @typedef {import("./state.js").State} State
 */

/**
 * @param {import("../../parts/board-page/display.js").Display} display
 * @param {State} state
 * @param {Actions} actions
 */
export function render(display, state, actions) {
  const { course, reached, tried } = state;
  const [task, phase] = [taskIn(state), phaseOf(state)];
  const { discs, last, score } =
    tried?.marking.content.steps[tried.step] ?? reached?.content.steps.at(-1) ?? task.board;
  const legal = phase === "asking" || phase === "stray" ? task.legal : undefined;
  display.draw(
    { discs, last: last ?? undefined, mover: "black", legal, marks: marksOf(state) },
    { ...speechOf(state), sources: [course, reached, tried?.marking] },
  );
  for (const [color, count] of Object.entries(score)) find(`.count[data-side=${color}]`).textContent = String(count);
  drawOffers(offersOf(state, actions));
  drawPips(state, phase === "solved" || phase === "finished");
  drawList(course.content.lessons, state.lesson);
  drawTitle(state);
  const { idea } = lessonIn(state);
  Object.assign(find("#read-more"), { hidden: !(idea && state.finished), href: `strategy#${idea}` });
  find(".bubble .skip").hidden = Boolean(state.lesson || state.task || tried) || !isToDo(lessonIn(state));
  const wayBack = wayBackOf(state);
  // At the end of a lesson it is a button.
  Object.assign(find("#way-back"), { hidden: !wayBack || state.finished, ...wayBack });
}

/** @param {State} state */
function marksOf(state) {
  const { squares, solution } = taskIn(state);
  const phase = phaseOf(state);
  const said = phase === "playing" ? null : state.tried;
  const spokenOf = said?.marking.content.squares ?? [];
  // A later lesson's marks belong to the board before the move.
  const isPast = lessonIn(state).theme && state.tried?.marking.content.steps.length;
  const marks = highlight(isPast ? spokenOf : [...squares, ...spokenOf]);
  if (state.revealed && (phase === "asking" || phase === "stray")) marks[solution] = "best";
  if (said) marks[said.choice] = said.marking.content.right ? "praised" : "wrong";
  return marks;
}

/**
 * @param {State} state
 * @returns {import("../../parts/board-page/display.js").Speech}
 */
function speechOf(state) {
  const { board, solution } = taskIn(state);
  if (state.finished) {
    const farewell = !nextLesson(state) && text("pages/lessons.finished");
    return { words: sentences(text("pages/lessons.lesson-done"), lessonIn(state).moral, farewell), mood: "cheering" };
  }
  if (state.tried) {
    const { right, text: verdict, steps, reminder } = state.tried.marking.content;
    if (phaseOf(state) === "playing") return { words: steps[state.tried.step].text, mood: "thinking" };
    const words = sentences(verdict, reminder);
    return { words, mood: right ? "cheering" : "puzzled", spoken: sentences(steps.at(-1)?.text, words) };
  }
  if (state.praising) return { words: sentences(state.reached?.content.text, board.text), mood: "happy" };
  if (!state.revealed) return { words: board.text, mood: "teaching" };
  const answer = text(solution === PASS ? "pages/lessons.answer.pass" : "pages/lessons.answer");
  const spoken = solution === PASS ? answer : text("pages/lessons.answer.spoken", { square: solution });
  return { words: sentences(board.text, answer), mood: "teaching", spoken };
}

/**
 * @param {State} state
 * @param {Actions} actions
 * @returns {import("../../parts/board-page/display.js").Offer[]}
 */
function offersOf(state, actions) {
  const reveal = { label: text("pages/lessons.reveal"), run: actions.reveal };
  const again = { label: text("pages/lessons.again"), primary: true, run: actions.again };
  const pass = taskIn(state).offers_pass
    ? [{ label: text("pages/lessons.pass"), run: () => actions.choose(PASS) }]
    : [];
  switch (phaseOf(state)) {
    case "asking":
      return [reveal, ...pass, { label: text("pages/lessons.next") }];
    case "stray":
      return [reveal, ...pass, again];
    case "playing":
      return [{ label: text("pages/lessons.reveal") }, { label: text("pages/lessons.next") }];
    case "missed":
      return [reveal, again];
    case "solved":
      return [
        { label: text("pages/lessons.once-more"), run: actions.onceMore },
        { label: text("pages/lessons.next"), primary: true, run: actions.next },
      ];
    case "finished":
      return waysOn(state);
  }
}

/**
 * The last of them is the one to take.
 * @param {State} state
 */
function waysOn(state) {
  const { theme, game_to_win: start } = lessonIn(state);
  const [next, wayBack] = [nextLesson(state), wayBackOf(state)];
  const to = (/** @type {string} */ label, /** @type {string} */ href) => ({ label, run: () => navigate(href) });
  const play = to(text("pages/lessons.to-play"), theme ? "./#level=" : "./#level=easy");
  const win = () => start && playOn({ start, moves: [], scoring: "discs" }, "white");
  const practise = to(text("pages/lessons.practise"), `puzzles#theme=${theme}&path=1`);
  const onward = next ? [to(text("pages/lessons.next-lesson"), `#${next.id}`)] : [];
  const endsTheRules = state.course.content.lessons[state.lesson + 1]?.theme;
  const toPath = to(text("pages/lessons.to-path"), "path");
  const isElsewhere = state.onward?.subject !== `lesson.${lessonIn(state).id}`;
  const afterWork = state.onward && isElsewhere ? to(state.onward.label, addressOf(state.onward)) : toPath;
  const usual = theme ? [onward[0] ?? play, practise] : endsTheRules ? [...onward, play] : [play, ...onward];
  const ways = [
    ...(start ? [{ label: text("pages/lessons.play-on"), run: win }] : []),
    ...(state.isSet ? [afterWork] : usual),
    ...(wayBack ? [to(wayBack.textContent, wayBack.href)] : []),
  ].slice(-3);
  return ways.map((way, index) => ({ ...way, primary: index === ways.length - 1 }));
}

/** @param {State} state */
function nextLesson({ course, lesson }) {
  const { lessons } = course.content;
  return lessons[lesson + 1] ?? lessons.find(isToDo);
}

/** @param {State} state */
function wayBackOf({ review }) {
  if (!review) return null;
  const at = Number(new URLSearchParams(review).get("at"));
  return {
    href: `review#${review}`,
    textContent: at ? text("pages/lessons.way-back.move", { number: at }) : text("pages/lessons.way-back"),
  };
}

/** @param {State} state */
function drawTitle(state) {
  const { title } = lessonIn(state);
  find("#title").textContent = text("pages/lessons.name.lesson", { number: state.lesson + 1, title });
  document.title = text("pages/lessons.title.lesson", { title });
}

/**
 * @param {State} state
 * @param {boolean} solved
 */
function drawPips(state, solved) {
  const [{ tasks }, number] = [lessonIn(state), state.task + 1];
  const pips = tasks.map((_, place) => (place < state.task + Number(solved) ? "done" : place === state.task && "now"));
  fill(find("#pips"), pips, "span", (pip, shown) => setData(pip, "state", shown));
  const label = text(solved ? "pages/lessons.task.solved" : "pages/lessons.task", { number, count: tasks.length });
  find("#pips").setAttribute("aria-label", label);
}
