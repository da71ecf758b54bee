/** Saved games: one record each. docs/playing.md describes the format. */

import { Shelf, tab } from "./storage.js";

/**
 * @typedef {object} Setup
 * @property {string} start
 * @property {string} scoring
 * @property {import("./api.js").Color | null} hop Hop's colour; null when two people play.
 * @property {string} level
 *
 * @typedef {object} Progress
 * @property {string} id
 * @property {number} seed
 * @property {string[]} moves
 * @property {boolean} finished
 * @property {number} [rung] Hop's strength at Match me, fixed for the game once it is first needed.
 * @property {boolean} [mixed] Whether the level was changed after play began.
 * @property {number} [given] How many opening moves were handed to the player, and so are not theirs.
 * @property {boolean} [played] Whether a person has made a move.
 * @property {number} saved When it was last stored, in milliseconds since 1970; 0 if never.
 *
 * @typedef {Setup & Progress} SavedGame
 */

/** @type {Shelf<SavedGame>} */
const shelf = new Shelf(
  "game",
  1,
  (game, id) =>
    game.id === id &&
    Number.isFinite(game.rung ?? 0) &&
    [game.start, game.scoring, game.level].every((field) => typeof field === "string") &&
    [game.seed, game.saved].every(Number.isInteger) &&
    ["black", "white", null].includes(game.hop) &&
    Array.isArray(game.moves),
  mergeGames,
);

/**
 * Of two copies of a game, the one that goes further. If they part ways, theirs becomes a game of its own.
 * @param {SavedGame} ours
 * @param {SavedGame} theirs
 */
function mergeGames(ours, theirs) {
  /** @param {SavedGame} game */
  const course = ({ start, scoring, hop, moves }) => `${[start, scoring, hop, ...moves]},`;
  if (course(ours).startsWith(course(theirs))) return ours;
  if (course(theirs).startsWith(course(ours))) return theirs;
  return { ...theirs, id: `${theirs.id}-${theirs.saved.toString(36)}` };
}

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];
const newId = () => `${Date.now().toString(36)}-${random().toString(36)}`;

/**
 * @param {Setup} setup
 * @param {string[]} [moves] Those that the player is handed.
 * @returns {SavedGame}
 */
export function newGame({ start, scoring, hop, level }, moves = []) {
  const progress = { moves, given: moves.length, played: false, finished: false, saved: 0 };
  return { id: newId(), start, scoring, hop, level, seed: random(), ...progress };
}

/** Every saved game, the latest first. */
export function savedGames() {
  return shelf.readAll().sort((a, b) => b.saved - a.saved);
}

/**
 * The game asked for, which becomes this tab's; else the one that this tab was playing; else the latest.
 * @param {string | null} [wanted]
 */
export function currentGame(wanted) {
  if (wanted && shelf.read(wanted)) tab.set("game", wanted);
  const games = savedGames();
  return games.find((game) => game.id === tab.get("game")) ?? games.at(0);
}

/**
 * Stores a game as this tab's. If another tab has changed it meanwhile, this one carries on in a copy.
 * @param {SavedGame} game
 */
export function save(game) {
  const stored = shelf.read(game.id);
  if (stored && stored.saved !== game.saved) game.id = newId();
  const saved = Math.max(Date.now(), game.saved + 1);
  if (shelf.write(game.id, { ...game, saved })) game.saved = saved;
  tab.set("game", game.id);
}

/**
 * Deletes a game.
 * @param {SavedGame} game
 * @returns {() => boolean} Puts it back, and says whether there was room.
 */
export function remove(game) {
  const latest = shelf.read(game.id) ?? game;
  shelf.remove(game.id);
  return () => shelf.adopt(game.id, latest) !== "failed";
}

/**
 * The address of a page, opened on a game.
 * @param {string} page
 * @param {SavedGame} game
 */
export const linkTo = (page, game) => `${page}#${new URLSearchParams({ game: game.id })}`;

/** @param {SavedGame} game */
export function setAside(game) {
  shelf.setAside(game.id);
}
