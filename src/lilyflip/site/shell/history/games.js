/** What the pages share about games: the sides, which game is on the board, and beginning another. */

import { currentId } from "../players/roster.js";
import { keysOf, local, randomName } from "../storage/storage.js";
import { tab } from "../storage/tab.js";
import { about, text } from "../words.js";
import { note } from "./consult.js";

/**
 * @typedef {import("service").Color} Color
 * @typedef {import("service").SavedView} SavedGame
 */

export const MATCH_ME = "match";
/** Its value is the id of the room whose game is unfinished, if that was the last one played. */
export const OPEN_ROOM = `${keysOf(currentId).history}room`;
const LATEST = `${keysOf(currentId).history}game`;

/** @type {Color[]} */
export const SIDES = ["black", "white"];

/** @type {(color: Color) => Color} */
export const other = (color) => (color === "black" ? "white" : "black");

/** @param {{hop?: Color | null, own?: Color | null}} game */
export const ownSide = ({ hop, own }) => (hop ? other(hop) : (own ?? undefined));

/**
 * The facts for a message about whoever plays a side.
 * @param {{hop?: Color | null, rival?: string | null, own?: Color | null, room?: string | null, names?: {black?: string | null, white?: string | null}}} game
 * @param {Color} side
 */
export function playerAt({ hop, rival, names, own, room }, side) {
  if (rival && side === hop) return { side, person: "named", name: text("pages/shared.level", { level: rival }) };
  if (room && side === own) return { side, person: "you" };
  const name = names?.[side];
  return name && !hop ? { side, person: "named", name } : about(side, hop);
}

/** Whether a text from an address could be a game's id. */
export const isName = (/** @type {string} */ id) => /^[\w.-]{1,80}$/.test(id);

/** The game that this tab was playing, or else the latest. */
export const currentGame = () => tab.get("game") || local.get(LATEST);

/** @param {string} id */
export function chooseCurrent(id) {
  tab.set("game", id);
  local.set(LATEST, id);
}

/**
 * @param {object} setup The fields of `Begin` in history/deeds.py.
 * @returns {string} The new game's id.
 */
export function beginGame(setup) {
  const game = randomName();
  note({ kind: "begin", game, leaving: currentGame(), ...setup });
  chooseCurrent(game);
  local.remove(OPEN_ROOM);
  return game;
}

/**
 * The address of a page, opened on a game.
 * @param {string} page
 * @param {{id: string}} game
 */
export const linkTo = (page, game) => `${page}#${new URLSearchParams({ game: game.id })}`;
