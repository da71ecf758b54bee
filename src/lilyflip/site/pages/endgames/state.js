/** The state of endgame practice, and what follows from it. */

/**
 * @typedef {import("../../parts/board-page/rewording.js").Answer<"endgames/try">} Reply
 *
 * @typedef {object} State
 * @property {import("../../parts/board-page/rewording.js").Answer<"endgames/open"> | null} opened Null while one is awaited.
 * @property {Reply | null} reached The latest move that kept the aim in reach.
 * @property {{square: string | null} | null} pending A move that has yet to be answered. No square is "Show me".
 * @property {Reply | null} reply To the latest tap.
 * @property {number} step The one of the reply's steps that is on the board.
 * @property {boolean} counting Whether Hop is counting out a slip.
 * @property {boolean} shown Whether he has played a move for the player.
 */

/**
 * The board at which the player is to move.
 * @param {State} state
 */
export const viewIn = ({ opened, reached }) => reached?.content.steps.at(-1) ?? opened?.content.view;

/** @param {State} state */
export function phaseOf({ opened, pending, reply, step, counting }) {
  const outcome = reply?.content.outcome;
  if (outcome === "wrong") return counting ? "counting" : "slipped";
  if (!opened || pending || (reply && step < reply.content.steps.length - 1)) return "busy";
  return outcome === "solved" ? "won" : "playing";
}
