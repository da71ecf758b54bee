/** The state of the lessons page, and what follows from it. */

/**
 * @typedef {object} Try
 * @property {string} choice
 * @property {import("../../parts/board-page/rewording.js").Answer<"lessons/try">} marking
 * @property {number} step The one of its steps that is on the board.
 *
 * @typedef {object} State
 * @property {import("../../parts/board-page/rewording.js").Answer<"lessons">} course
 * @property {number} lesson Its place in the course.
 * @property {number} task Its place in the lesson.
 * @property {boolean} revealed Whether "Show me" was pressed for this task.
 * @property {Try["marking"] | null} reached In a task of several moves, the latest right one that left more to do.
 * @property {boolean} praising Whether Hop is still speaking of that move.
 * @property {Try | null} tried
 * @property {boolean} finished Whether Hop has come to the moral.
 * @property {string | null} review The fragment of the review that sent the learner here.
 * @property {boolean} isSet Whether the lesson was opened as set work.
 * @property {import("service").NextStepView | null} onward The next step, once set work is done.
 * @property {boolean} hasJumped Whether a link has passed over tasks that are unsolved, so that nothing is recorded.
 */

export const PASS = "pass";

/** @param {State} state */
export const lessonIn = ({ course, lesson }) => course.content.lessons[lesson];

/**
 * The task as it now stands.
 * @param {State} state
 */
export const taskIn = (state) => state.reached?.content.onward ?? lessonIn(state).tasks[state.task];

/**
 * The moves that led there.
 * @param {State} state
 */
export const movesIn = ({ reached }) =>
  reached ? [...(reached.request.moves ?? []), ...reached.content.steps.flatMap(({ last }) => last ?? [])] : [];

/**
 * After a "stray" choice nothing was played, so the learner can choose again at once.
 * @param {State} state
 */
export function phaseOf({ tried, finished }) {
  if (finished) return "finished";
  if (!tried) return "asking";
  const { right, steps } = tried.marking.content;
  if (tried.step < steps.length - 1) return "playing";
  if (right) return "solved";
  return steps.length ? "missed" : "stray";
}
