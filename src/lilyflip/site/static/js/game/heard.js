/** The ideas that Teach me has explained in a game. The tab keeps each under its position, so Undo needs no tidying. */

import { tab } from "../storage.js";

/** @typedef {import("../games.js").SavedGame} SavedGame */

// The most that the service takes.
const IDEAS_SENT = 64;

/**
 * A game that carries on in a copy gets a new id, but keeps its seed.
 * @type {(game: SavedGame, ply: number) => string}
 */
const nameOf = ({ seed, moves }, ply) => `heard:${seed}:${moves.slice(0, ply).join("")}`;

/** @type {(game: SavedGame, idea: string | null) => void} */
export function keepHeard(game, idea) {
  tab.set(nameOf(game, game.moves.length), idea ?? "");
}

/**
 * Those of earlier moves only, so that asking twice gives the same words.
 * @param {SavedGame} game
 */
export const heardEarlier = (game) =>
  game.moves.flatMap((_, ply) => tab.get(nameOf(game, ply)) || []).slice(-IDEAS_SENT);
