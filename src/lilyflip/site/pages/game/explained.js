/** The ideas that Teach me has explained in a game. The tab keeps each under its position, so Undo needs no tidying. */

import { tab } from "../../shell/storage/tab.js";

/** @typedef {import("../../shell/history/games.js").SavedGame} SavedGame */

/** @type {(game: SavedGame, ply: number) => string} */
const nameOf = ({ id, moves }, ply) => `heard:${id}:${moves.slice(0, ply).join("")}`;

/** @type {(game: SavedGame, idea: string | null) => void} */
export function keepHeard(game, idea) {
  tab.set(nameOf(game, game.moves.length), idea ?? "");
}

/**
 * Those of earlier moves only, so that asking twice gives the same words.
 * @param {SavedGame} game
 */
export const heardEarlier = (game) => game.moves.flatMap((_, ply) => tab.get(nameOf(game, ply)) || []);
