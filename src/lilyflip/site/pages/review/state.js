/** The state of the review page, and what follows from it. */

import { ownSide, playerAt } from "../../shell/history/games.js";
import { text } from "../../shell/words.js";

/**
 * @template Content
 * @typedef {import("../../parts/board-page/rewording.js").Worded<Content>} Worded
 */

/**
 * @typedef {import("service").Color} Color
 * @typedef {import("service").FoundGame} FoundGame
 *
 * @typedef {object} Place Where the player is in a review. Empty is the summary.
 * @property {number} [at] The move that is being looked at. 0 is the start.
 * @property {"why" | "better" | "retry"} [show] What is shown of a faulty move, in place of the move.
 * @property {number} [step] In "why", from 1.
 * @property {string} [tried] In "retry", the latest square.
 *
 * @typedef {object} Review A game, and what has come back about it so far.
 * @property {import("../../parts/line/link.js").Game} game
 * @property {string} [savedAs] Its id, if it is a saved game.
 * @property {import("../../shell/history/games.js").SavedGame} [copy] Otherwise, the saved game that went just so.
 * @property {import("service").DepartureView} [departure] From the player's repertoire.
 * @property {import("../../parts/line/details.js").Details} details
 * @property {Color} [side] Whose moves the player has asked for.
 * @property {boolean} deep
 * @property {import("../../shell/history/scores.js").GameScores} scores
 * @property {Place} place
 * @property {boolean} [isUnfolded] Whether the graph and the rest show. Undefined until the address has decided it.
 * @property {import("../../parts/board-page/rewording.js").Answer<"explore/line"> | null} boards Before the first move, and after each.
 * @property {Worded<import("service").JudgedMove>[]} moves
 * @property {Worded<Record<string, import("service").SummaryView>> | null} summaries
 * @property {import("service").OpeningReport | null} opening It comes with the summaries.
 * @property {import("../../parts/board-page/rewording.js").Answer<"coach/why-not"> | null} why What the move at this place allowed.
 * @property {import("../../parts/board-page/rewording.js").Answer<"review/attempt"> | null} attempt The verdict on the square tried.
 * @property {import("service").GameView | null} afterAttempt The board after it, if it was accepted.
 * @property {import("../../parts/copy.js").Copied | null} copied
 *
 * @typedef {object} Listing The games of a file or a paste that holds several.
 * @property {Blob[]} source
 * @property {string} search
 * @property {FoundGame[]} games
 * @property {boolean} more
 *
 * @typedef {object} State
 * @property {Review | null} review Without one, the page asks for a game.
 * @property {Listing | null} listing
 * @property {{text: string, game?: FoundGame} | null} problem Why a game cannot be opened, and its legal part.
 */

/**
 * Whose review it is, if that is known.
 * @param {Review} review
 */
export const sideOf = ({ side, game }) => side ?? ownSide(game);

/** @param {Review} review */
export function summaryOf(review) {
  const side = sideOf(review);
  return side && review.summaries?.content[side];
}

/**
 * The facts for a message about whoever played a side.
 * @param {Review} review
 * @param {Color} color
 */
export const playerOf = ({ game, details }, color) =>
  playerAt({ hop: game.hop, rival: game.rival, names: details }, color);

/** @type {(review: Review, color: Color) => string} */
export const nameOf = (review, color) => text("pages/shared.player", playerOf(review, color));

/**
 * The game as it stood before a move, and then some other moves.
 * @param {Review} review
 * @param {number} number
 * @param {...string} instead
 */
export const before = ({ game }, number, ...instead) => ({
  ...game,
  moves: [...game.moves.slice(0, number - 1), ...instead],
});

/**
 * The numbers of the moves that mattered: the turning points, and then the move to be proud of.
 * @param {Review} review
 */
export function stopsOf(review) {
  const summary = summaryOf(review);
  return [...(summary?.turning_points ?? []), ...(summary?.praise ? [summary.praise.number] : [])];
}
