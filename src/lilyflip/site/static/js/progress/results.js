/** How each of the player's games ended. The results are kept apart from the games, so deleting a game changes no progress. */

import { ask } from "../api.js";
import { isAllTheirs, levelsPlayed, ownSide, savedGames } from "../games.js";
import { asPlayer, Store } from "../storage.js";
import { Refusal } from "../tasks.js";

/**
 * @typedef {import("../games.js").SavedGame} SavedGame
 * @typedef {Required<import("service").FinishedGame> & {id: string, saved: number}} Result
 */

const LEVELS = ["easy", "medium", "hard", "expert", "master", "match"];
// The most that the service takes.
const GAMES_AT_ONCE = 50;
const MOST_HELPS = 1000;

/** @type {Store<Result>} */
const store = new Store(
  "result",
  (result, id) =>
    result.id === id &&
    [...LEVELS, "people", null].includes(result.level) &&
    [result.margin, result.helps, result.saved].every(Number.isInteger) &&
    Math.abs(result.margin) <= 64 &&
    result.helps >= 0 &&
    result.helps <= MOST_HELPS &&
    Number.isFinite(result.rung) &&
    [result.reviewed, result.stopped].every((each) => typeof each === "boolean"),
  (ours, theirs) => ({ ...(theirs.saved > ours.saved ? theirs : ours), reviewed: ours.reviewed || theirs.reviewed }),
);

/** Oldest first. */
export const gameResults = () => store.readAll().sort((a, b) => a.saved - b.saved);

/** @param {SavedGame} game */
const isUnnoted = (game) => ownSide(game) && game.finished && (store.read(game.id)?.saved ?? -1) < game.saved;

/**
 * Ending a game again after Undo replaces the note.
 * @param {SavedGame} game
 * @param {number} lead Black's score less White's.
 */
function noteResult(game, lead) {
  if (!isUnnoted(game)) return;
  const { id, hop, rung = 1, saved, stopped } = game;
  const played = String(levelsPlayed(game));
  const level = /** @type {Result["level"]} */ (
    !hop ? "people" : isAllTheirs(game) && LEVELS.includes(played) ? played : null
  );
  const margin = ownSide(game) === "black" ? lead : -lead;
  const helps = Math.min(Math.max(game.helps ?? 0, 0), MOST_HELPS);
  store.write(id, { id, level, rung, margin, helps, saved, reviewed: false, stopped: Boolean(stopped) });
}

/** @param {string} id */
export function noteReviewed(id) {
  const result = store.read(id);
  if (result && !result.reviewed) store.write(id, { ...result, reviewed: true });
}

/**
 * Notes the result of every finished game that has none yet.
 * @param {string} player
 * @param {AbortSignal} signal
 */
export async function catchUpResults(player, signal) {
  const games = asPlayer(player, () => savedGames().filter(isUnnoted));
  for (const [index, lead] of (await leadsIn(games, signal)).entries()) {
    if (typeof lead === "number") asPlayer(player, () => noteResult(games[index], lead));
  }
}

/**
 * Black's final lead in each game: null if it is not over, and "refused" if it breaks the rules.
 * @param {any[]} games
 * @param {AbortSignal} signal
 * @returns {Promise<(number | null | "refused")[]>}
 */
export async function leadsIn(games, signal) {
  if (!games.length) return [];
  if (games.length <= GAMES_AT_ONCE) {
    const plain = games.map((game) => ({
      start: game?.start,
      moves: game?.moves,
      scoring: game?.scoring,
      hop: game?.hop,
      stopped: game?.stopped,
    }));
    try {
      return (await ask("progress/margins", { games: plain }, signal)).margins;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (games.length === 1) return ["refused"];
    }
  }
  const half = Math.min(GAMES_AT_ONCE, Math.ceil(games.length / 2));
  return [...(await leadsIn(games.slice(0, half), signal)), ...(await leadsIn(games.slice(half), signal))];
}
