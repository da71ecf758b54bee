/** The latest answers that pages open with, so that a board is drawn while Python is still starting. */

import { EDITION } from "./downloads.js";
import { keep, recall } from "./kept.js";

const NAME = `answers ${EDITION}`;
const OPENING = ["game", "lessons", "puzzles/next", "endgames/open", "explore/line", "openings/open"];
const MOST = 24;

/** @type {Promise<Map<string, string>>} */
const answers = recall(NAME).then((kept) => new Map(kept && JSON.parse(new TextDecoder().decode(kept))));

/**
 * @param {string} operation
 * @param {object} request
 */
const keyOf = (operation, request) =>
  JSON.stringify([
    operation,
    Object.entries(request)
      .filter(([, value]) => value !== undefined)
      .sort(),
  ]);

/**
 * @param {string} operation
 * @param {object} request
 */
export const recallAnswer = async (operation, request) => (await answers).get(keyOf(operation, request));

/**
 * @param {string} operation
 * @param {any} request
 * @param {string} view
 * @returns {Promise<unknown>}
 */
export async function keepAnswer(operation, request, view) {
  if (operation === "game/reply") {
    // Hop's reply is also the view of the game that it leaves.
    const { level, seed, rung, ...game } = request;
    return keepAnswer("game", { ...game, moves: JSON.parse(view).moves }, view);
  }
  if (!OPENING.includes(operation)) return;
  const [latest, key] = [await answers, keyOf(operation, request)];
  latest.delete(key);
  return keep(NAME, JSON.stringify([...latest.set(key, view)].slice(-MOST)));
}
