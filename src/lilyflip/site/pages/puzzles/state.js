/** The state of the page Puzzles, and what follows from it. */

/**
 * @typedef {import("../../parts/board-page/rewording.js").Answer<"puzzles/try">} Reply
 *
 * @typedef {object} Attempt One go at one puzzle.
 * @property {import("../../parts/board-page/rewording.js").Answer<"puzzles/next">} puzzle
 * @property {string} [day] If it was opened as that day's puzzle.
 * @property {boolean} [isReturning] Whether it is a miss whose day had come. Unknown until the totals are.
 * @property {boolean} [afresh] Whether "From my games" has just set it.
 * @property {boolean} shown Whether Hop has played a move for the player.
 * @property {boolean} [hasSlipped] Whether there has been a wrong try or a hint.
 * @property {boolean} hinted Whether the hint for this move is on.
 * @property {Reply | null} reached The reply that set the move to find, if it is not the first.
 * @property {{square: string | null} | null} pending A move that the server has yet to answer. No square is "Show me".
 * @property {Reply | null} reply To the latest tap.
 * @property {string | null} square That tap's.
 * @property {number} step The one of the reply's steps that is on the board.
 *
 * @typedef {object} State
 * @property {Attempt | null} attempt
 * @property {boolean} loading Whether another puzzle is awaited.
 * @property {"looking" | "spotless" | null} search What has come of pressing "From my games" when none was waiting.
 * @property {string} today
 * @property {import("./choice.js").Choice} choice
 * @property {import("./purpose.js").Purpose} purpose
 * @property {import("service").PuzzlesSoFar | null} totals
 */

/**
 * The board at which the player has a move to find, and Hop's words for it.
 * @param {Attempt} attempt
 */
export function taskIn({ puzzle, reached }) {
  const { view, text, hint, marked } = puzzle.content;
  const later = reached?.content;
  if (!later) return { view, goal: text, hint, marked };
  return { view: later.steps.at(-1) ?? view, goal: later.goal ?? text, hint: later.hint ?? hint, marked: later.marked };
}

/** @param {Attempt} attempt */
export function phaseOf({ pending, reply, step }) {
  const outcome = reply?.content.outcome;
  if (outcome === "wrong") return "wrong";
  if (pending || (reply && step < reply.content.steps.length - 1)) return "busy";
  return outcome === "solved" ? "solved" : "finding";
}

/** @param {State} state */
export const isTodays = ({ attempt, today }) => attempt?.day === today;
