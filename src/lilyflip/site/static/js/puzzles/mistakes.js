/** Has the server look for mistakes in the player's games, once for each, and lists those that wait. */

import { ask } from "../api.js";
import { other, ownSide, savedGames } from "../games.js";
import { Refusal } from "../tasks.js";
import { findings, resultOf } from "./progress.js";

/** @typedef {import("../games.js").SavedGame} SavedGame */

/** @type {Map<string, import("./progress.js").Findings>} Also held here, in case storage is full. */
const fresh = new Map();

/**
 * Null if the game has not been looked at as it now stands.
 * @param {SavedGame} game
 */
function mistakesIn({ id, moves }) {
  const found = fresh.get(id) ?? findings.read(id);
  return found?.moves === moves.join("") ? found.mistakes : null;
}

/** Each mistake once for each game that it was made in, the latest game first. */
const allMistakes = () => savedGames().flatMap((game) => (mistakesIn(game) ?? []).map((each) => ({ ...each, game })));

/**
 * Whether it was solved unaided since it was made in that game.
 * @param {{id: string, game: SavedGame}} mistake
 */
function isPutRight({ id, game }) {
  const result = resultOf(id);
  return result?.clean && (result.games?.includes(game.id) ?? game.saved < result.saved);
}

/** First the untried, from the latest game, and then the one tried longest ago. */
export function waitingMistakes() {
  return allMistakes()
    .filter((mistake) => !isPutRight(mistake))
    .filter(({ id }, index, all) => all.findIndex((each) => each.id === id) === index)
    .sort((a, b) => (resultOf(a.id)?.saved ?? 0) - (resultOf(b.id)?.saved ?? 0));
}

/** @param {string} id */
export const mistakeNamed = (id) => allMistakes().find((mistake) => mistake.id === id);

/**
 * The ids of the games in which a mistake was made. Undefined if there are none.
 * @param {string} id
 */
export function gamesWith(id) {
  const games = allMistakes().flatMap((mistake) => (mistake.id === id ? [mistake.game.id] : []));
  return games.length ? games : undefined;
}

/**
 * Takes a mistake that the server will not set off the list.
 * @param {import("service").OwnMistake} refused
 */
export function dropMistake(refused) {
  for (const { puzzle, game } of allMistakes()) {
    if (puzzle.position !== refused.position) continue;
    findings.setAside(game.id);
    fresh.set(game.id, { moves: game.moves.join(""), mistakes: [] });
  }
}

/**
 * Whether the player has a side in a game, and it has begun.
 * @param {SavedGame} game
 */
export const canBeJudged = (game) => ownSide(game) && game.moves.length > (game.given ?? 0);

/** The games that have not been looked at as they now stand. */
export const unseenGames = () => savedGames().filter((game) => canBeJudged(game) && !mistakesIn(game));

/**
 * @param {SavedGame} game
 * @param {AbortSignal} signal
 */
export async function lookThrough(game, signal) {
  const { id, start, moves, scoring, given } = game;
  const request = { start, moves, scoring, given, hop: other(ownSide(game) ?? "black") };
  // A game that the server turns down is for My games to set aside.
  const { mistakes, ideas } = await ask("puzzles/mistakes", request, signal).catch((error) => {
    if (error instanceof Refusal) return { mistakes: [], ideas: [] };
    throw error;
  });
  const found = { moves: moves.join(""), mistakes, ideas };
  fresh.set(id, found);
  findings.write(id, found);
}
