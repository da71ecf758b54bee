/** The lessons page: the actions that change its state. */

import { find } from "../dom.js";
import { notify } from "../parts/notices.js";
import { fragment, replaceAddress } from "../study/address.js";
import { Display, usesKeyboard, WAITING } from "../study/display.js";
import { askWorded, followLook } from "../study/worded.js";
import { pause, Tasks } from "../tasks.js";
import { text } from "../words.js";
import { isDone, keepSolved, solvedIn } from "./progress.js";
import { render } from "./render.js";
import { lessonIn, phaseOf } from "./state.js";

/** @typedef {import("./state.js").State} State */

// Long enough for a child to watch the flips.
const STEP_MS = 1400;

const tasks = new Tasks();
const display = new Display(pick);
/** @type {State} Set once the course has arrived. */
let state;

const actions = {
  choose,
  again: () => pose({}),
  reveal: () => pose({ revealed: true }),
  onceMore: () => begin(state.task),
  next: () => (state.task + 1 < lessonIn(state).tasks.length ? begin(state.task + 1) : update({ finished: true })),
};
/** @typedef {typeof actions} Actions */

/** @param {Partial<State>} [changes] */
function update(changes) {
  if (!state) return;
  Object.assign(state, changes);
  const { id } = lessonIn(state);
  const wayBack = state.review ? `&${new URLSearchParams({ review: state.review })}` : "";
  const isSolved = state.finished || state.tried?.marking.content.right;
  replaceAddress(`#${id}${wayBack}`, { id, task: state.task + (isSolved ? 1 : 0) });
  render(display, state, actions);
}

/**
 * Shows the task's own board.
 * @param {Partial<State>} changes
 */
function pose(changes) {
  tasks.stop();
  update({ tried: null, finished: false, ...changes });
  if (usesKeyboard() && find("#offers").contains(document.activeElement)) display.focusBoard();
}

/** @param {number} task */
function begin(task) {
  pose({ task, revealed: false });
}

/** Opens the lesson that the address names, or the first that is not done. */
function openAddress() {
  const { lessons } = state.course.content;
  const [name] = fragment().keys();
  const named = lessons.find(({ id }) => id === name);
  if (name && !named) notify(text("pages/lessons.no-such-lesson"));
  const lesson = named ?? lessons.find((each) => !isDone(each)) ?? lessons[0];
  const firstUnsolved = isDone(lesson) ? 0 : solvedIn(lesson.id);
  const task = history.state?.id === lesson.id ? history.state.task : firstUnsolved;
  pose({
    lesson: lessons.indexOf(lesson),
    task: Math.min(task, lesson.tasks.length - 1),
    finished: task >= lesson.tasks.length,
    revealed: false,
    review: fragment().get("review") ?? state.review,
  });
}

/** @param {string} square */
function pick(square) {
  const phase = state && phaseOf(state);
  if (phase === "missed") actions.again();
  else if (phase === "asking" || phase === "stray") choose(square);
}

/** @param {string} choice */
function choose(choice) {
  const request = { lesson: lessonIn(state).id, task: state.task + 1, choice };
  tasks.run(async (signal) => {
    const marking = await askWorded("lessons/try", request, signal);
    if (marking.content.right) keepSolved(request.lesson, request.task);
    update({ tried: { choice, marking, step: 0 } });
    for (let step = 1; step < marking.content.steps.length; step++) {
      await pause(STEP_MS, signal);
      update({ tried: { choice, marking, step } });
    }
    if (usesKeyboard() && phaseOf(state) !== "stray") find("#offers .primary").focus({ preventScroll: true });
  });
}

function scrollToBoard() {
  scrollTo(0, 0);
  if (document.activeElement?.closest(".course")) find("#title").focus({ preventScroll: true });
}

find(".course").addEventListener("click", (event) => {
  if (!(/** @type {Element} */ (event.target).closest("[aria-current]"))) return;
  event.preventDefault();
  begin(0);
  scrollToBoard();
});
addEventListener("hashchange", () => {
  if (state) openAddress();
  scrollToBoard();
});
followLook(() => [state?.course, state?.tried?.marking], update);
display.draw({ discs: {} }, WAITING);
tasks.run(async (signal) => {
  const course = await askWorded("lessons", {}, signal);
  state = { course, lesson: 0, task: 0, revealed: false, tried: null, finished: false, review: null };
  openAddress();
});
