/** Keeps a game from elsewhere in My games. */

import { consult, note } from "../../shell/history/consult.js";
import { namesIn } from "./address.js";
import { sideOf } from "./state.js";

/** @typedef {import("./state.js").Review} Review */

/**
 * @param {Review} review
 * @param {AbortSignal} signal
 */
export async function keptCopyOf({ game: { start, moves } }, signal) {
  return (await consult("history/copy", { start, moves }, signal)).at(0);
}

/**
 * Whether keeping it would change nothing.
 * @param {Review} review
 */
export function isInMyGames(review) {
  const { copy, details } = review;
  if (copy?.source !== "file") return Boolean(copy);
  const hasNewName = Object.entries(namesIn(details)).some(([side, name]) => name && name !== copy.names[side]);
  return copy.own === sideOf(review) && !hasNewName;
}

/**
 * The side under review becomes the player's. Keeping it again as the other side corrects that.
 * @param {Review} review
 */
export function keepInMyGames(review) {
  const { start, moves, scoring, xot, stopped } = review.game;
  const [own, names] = [sideOf(review), namesIn(review.details)];
  if (own && review.boards) note({ kind: "keep", start, moves: moves.join(""), scoring, xot, stopped, own, names });
}
