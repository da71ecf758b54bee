/** Keeps a game from elsewhere in My games. */

import { keep, newGame, savedGames } from "../games.js";
import { DEALT_MOVES } from "../study/link.js";
import { namesIn } from "./address.js";
import { sideOf } from "./state.js";

/** @typedef {import("./state.js").Review} Review */

/** @param {import("../study/link.js").Line} line */
const courseOf = ({ start, moves }) => `${start.replaceAll(" ", "")} ${moves}`;

/** @type {WeakMap<string[], import("../games.js").SavedGame | undefined>} By a review's moves, since it is drawn often. */
const copies = new WeakMap();

/** @param {Review} review */
export function keptCopyOf({ game }) {
  if (!copies.has(game.moves)) {
    const copy = savedGames().find((each) => each.elsewhere && courseOf(each) === courseOf(game));
    copies.set(game.moves, copy);
  }
  return copies.get(game.moves);
}

/**
 * The side under review becomes the player's. Keeping it again as the other side corrects that.
 * @param {Review} review
 */
export function keepInMyGames(review) {
  const { game, details, boards } = review;
  const [own, end] = [sideOf(review), boards?.content.views.at(-1)];
  if (!own || !end) return;
  const { start, moves, scoring, xot, stopped } = game;
  const setup = { start, scoring, xot, hop: null, level: "easy", own, names: namesIn(details) };
  const course = {
    moves,
    given: xot ? DEALT_MOVES : 0,
    played: true,
    stopped,
    finished: !end.turn || Boolean(stopped),
  };
  const fresh = newGame(setup);
  keep({ ...fresh, ...course, id: keptCopyOf(review)?.id ?? fresh.id });
  copies.delete(moves);
}
