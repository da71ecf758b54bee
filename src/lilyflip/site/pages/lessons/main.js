/** The lessons page: the actions that change its state. */

import { showNewBadges } from "../../parts/badges.js";
import { Display, drawOffers, usesKeyboard, WAITING } from "../../parts/board-page/display.js";
import { askWorded, followLook } from "../../parts/board-page/rewording.js";
import { find } from "../../parts/dom.js";
import { fragment, keepPlace } from "../../shell/address.js";
import { consult } from "../../shell/history/consult.js";
import { notify } from "../../shell/notices.js";
import { pause, Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { isDone, isToDo, progress } from "./progress.js";
import { render } from "./render.js";
import { lessonIn, movesIn, phaseOf } from "./state.js";

/** @typedef {import("./state.js").State} State */

// Long enough for a child to watch the flips.
const STEP_MS = 1400;

const [tasks, lookingOn] = [new Tasks(), new Tasks()];
const display = new Display(pick);
/** @type {State} Set once the course has arrived. */
let state;

const actions = {
  choose,
  again: () => pose({}),
  reveal: () => pose({ revealed: true }),
  onceMore: () => begin(state.task),
  next: () => (state.task + 1 < lessonIn(state).tasks.length ? begin(state.task + 1) : finish()),
};
/** @typedef {typeof actions} Actions */

/** @param {Partial<State>} [changes] */
function update(changes) {
  if (!state) return;
  Object.assign(state, changes);
  const { id } = lessonIn(state);
  const wayBack = state.review ? `&${new URLSearchParams({ review: state.review })}` : "";
  const marking = state.tried?.marking.content;
  const isSolved = state.finished || (marking?.right && !marking.onward);
  const place = isSolved ? { task: state.task + 1 } : { task: state.task, reached: state.reached?.request };
  keepPlace(`#${id}${state.isSet ? "&set=1" : ""}${wayBack}`, { id, hasJumped: state.hasJumped, ...place });
  render(display, state, actions);
}

/**
 * Shows the board at which the learner has something to do.
 * @param {Partial<State>} changes
 */
function pose(changes) {
  tasks.stop();
  update({ tried: null, praising: false, finished: false, ...changes });
  if (usesKeyboard() && find("#offers").contains(document.activeElement)) display.focusBoard();
}

/** @param {number} task */
function begin(task) {
  pose({ task, reached: null, revealed: false });
}

function finish() {
  update({ finished: true });
  if (!state.isSet) return;
  lookingOn.run(async (signal) => update({ onward: (await consult("history/path", {}, signal)).next }));
}

/** Opens the lesson that the address names, or one that is begun, or the first still to do, or else the end of the last. */
function openAddress() {
  const { lessons } = state.course.content;
  const [name] = fragment().keys();
  const named = lessons.find(({ id }) => id === name);
  if (name && !named) notify(text("pages/lessons.no-such-lesson"));
  const toDo = lessons.filter(isToDo);
  const lesson = named ?? toDo.find(({ id }) => progress.now.solved[id]) ?? toDo[0] ?? lessons[lessons.length - 1];
  const firstUnsolved = named && isDone(lesson) ? 0 : (progress.now.solved[lesson.id] ?? 0);
  const linked = lesson.tasks.findIndex((_, index) => fragment().get("task") === String(index + 1));
  const afresh = {
    task: linked < 0 ? firstUnsolved : linked,
    hasJumped: linked > (progress.now.solved[lesson.id] ?? 0),
  };
  const { task, reached, hasJumped } = history.state?.id === lesson.id ? history.state : afresh;
  pose({
    lesson: lessons.indexOf(lesson),
    task: Math.min(task, lesson.tasks.length - 1),
    finished: task >= lesson.tasks.length,
    reached: null,
    revealed: false,
    review: fragment().get("review") ?? state.review,
    isSet: fragment().has("set"),
    onward: null,
    hasJumped: Boolean(hasJumped),
  });
  if (state.finished) finish();
  if (reached) tasks.run(async (signal) => update({ reached: await askWorded("lessons/try", reached, signal) }));
}

/** @param {string} square */
function pick(square) {
  const phase = state && phaseOf(state);
  if (phase === "missed") actions.again();
  else if (phase === "asking" || phase === "stray") choose(square);
}

/** @param {string} choice */
function choose(choice) {
  const request = { lesson: lessonIn(state).id, task: state.task + 1, choice, moves: movesIn(state) };
  tasks.run(async (signal) => {
    const marking = await askWorded("lessons/try", request, signal);
    const { right, steps, onward } = marking.content;
    const deed = { kind: right ? "lesson" : "wrong-try", lesson: request.lesson, task: request.task };
    if (!onward && !state.hasJumped) progress.note(deed);
    if (right && !onward && request.task === lessonIn(state).tasks.length) showNewBadges("lesson");
    for (let step = 0; step < Math.max(steps.length, 1); step++) {
      if (step) await pause(STEP_MS, signal);
      const goesOn = onward && step === steps.length - 1;
      if (goesOn) update({ tried: null, reached: marking, praising: true, revealed: false });
      else update({ tried: { choice, marking, step } });
    }
    if (onward || phaseOf(state) === "stray") return;
    if (usesKeyboard()) find("#offers .primary").focus({ preventScroll: true });
  });
}

async function skipRules() {
  const { lessons } = state.course.content;
  await progress.note({ kind: "skip-rules" });
  location.assign(`#${(lessons.find(isToDo) ?? lessons[lessons.length - 1]).id}`);
  scrollToBoard();
}

function scrollToBoard() {
  scrollTo(0, 0);
  if (document.activeElement?.closest(".course")) find("#title").focus({ preventScroll: true });
}

find(".course").addEventListener("click", (event) => {
  if (!state || !(/** @type {Element} */ (event.target).closest("[aria-current]"))) return;
  event.preventDefault();
  state.hasJumped = false;
  begin(0);
  scrollToBoard();
});
for (const skip of document.querySelectorAll(".skip")) skip.addEventListener("click", () => state && skipRules());
listen(window, "hashchange", () => {
  if (state) openAddress();
  scrollToBoard();
});
progress.onNews = () => state && render(display, state, actions);
followLook(() => [state?.course, state?.reached, state?.tried?.marking], update);

export function onVisit() {
  // @ts-expect-error Every action looks for it first.
  state = undefined;
  display.draw({ discs: {} }, WAITING);
  drawOffers([]);
  tasks.run(async (signal) => {
    const [course] = await Promise.all([askWorded("lessons", {}, signal), progress.open()]);
    signal.throwIfAborted();
    const untouched = { revealed: false, reached: null, praising: false, tried: null, finished: false };
    state = { course, lesson: 0, task: 0, review: null, isSet: false, onward: null, hasJumped: false, ...untouched };
    openAddress();
  });
}
