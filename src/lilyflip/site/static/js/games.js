/** Saved games: one record each. docs/reference/storage.md describes the format. */

import { allPlayers, currentPlayer } from "./players/roster.js";
import { asPlayer, Store, tab } from "./storage.js";
import { about } from "./words.js";

/** @typedef {import("service").Color} Color */

/**
 * @typedef {object} Setup
 * @property {string} start
 * @property {import("service").Scoring} scoring
 * @property {import("service").Color | null} hop Hop's colour; null when two people play.
 * @property {string} level
 * @property {Color} [own] The player's side in a game between two people, if they have one.
 * @property {{black?: string, white?: string}} [names] Those of two people.
 * @property {boolean} [xot] Whether the first eight moves are dealt.
 * @property {boolean} [dots] False hides the legal moves.
 * @property {{each: number, black: number, white: number}} [clock] Each side's time, and what each has used, in ms.
 * @property {string} [partner] The mark of another player on this device, who gets a copy.
 *
 * @typedef {object} Progress
 * @property {string} id
 * @property {number} seed
 * @property {string[]} moves
 * @property {boolean} finished
 * @property {number} [rung] Hop's strength at Match me, fixed for the game once it is first needed.
 * @property {string[]} [levels] Those at which Hop has moved.
 * @property {boolean} [mixed] Set on a game that Match me must not count, such as one that began half played.
 * @property {number} [given] How many opening moves were handed to the player, and so are not theirs.
 * @property {boolean} [played] Whether a person has made a move.
 * @property {import("service").Stoppage} [stopped] If it was decided off the board.
 * @property {string} [room] The id of the room in which it is played.
 * @property {boolean} [elsewhere] Whether it was played somewhere else, so that the game page does not open on it.
 * @property {number} [helps] How often the player was shown a move, or took one back.
 * @property {number} saved When it was last stored, in milliseconds since 1970; 0 if never.
 *
 * @typedef {Setup & Progress} SavedGame
 */

/**
 * @param {any} game
 * @param {string} id
 */
export const isGame = (game, id) =>
  game.id === id &&
  Number.isFinite(game.rung ?? 0) &&
  [game.start, game.scoring, game.level].every((field) => typeof field === "string") &&
  [game.seed, game.saved, game.given ?? 0, game.helps ?? 0].every(Number.isInteger) &&
  Object.values(game.names ?? {}).every((name) => typeof name === "string") &&
  [game.own, game.stopped?.loser].every((color) => ["black", "white", undefined].includes(color)) &&
  (!game.clock || [game.clock.each, game.clock.black, game.clock.white].every(Number.isFinite)) &&
  ["black", "white", null].includes(game.hop) &&
  [game.moves, game.levels ?? []].every(Array.isArray);

/** @type {Store<SavedGame>} */
const store = new Store("game", isGame, mergeGames);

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

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
const newId = () => `${Date.now().toString(36)}-${newSeed().toString(36)}`;

/**
 * @param {Setup} setup
 * @param {string[]} [moves] Those that the player is handed.
 * @returns {SavedGame}
 */
export function newGame(setup, moves = []) {
  const progress = { moves, given: moves.length, played: false, levels: [], finished: false, saved: 0 };
  return { id: newId(), ...setup, seed: newSeed(), ...progress };
}

/** Every saved game, the latest first. */
export function savedGames() {
  return store.readAll().sort((a, b) => b.saved - a.saved);
}

/**
 * Whether a person has moved in a game. In a record that does not say, Hop's opening move is not enough.
 * @param {SavedGame} game
 */
export const isPlayed = ({ played, moves, hop, mixed }) => played ?? moves.length > Number(hop === "black" && !mixed);

/**
 * Whether the player was handed none of it, but for a dealt opening.
 * @param {SavedGame} game
 */
export const isAllTheirs = ({ mixed, given, xot }) => !mixed && (!given || Boolean(xot));

/** @param {SavedGame} game */
export const levelsPlayed = ({ levels, level }) => (levels?.length ? levels : [level]);

/** @type {Color[]} */
export const SIDES = ["black", "white"];

/** @type {(color: Color) => Color} */
export const other = (color) => (color === "black" ? "white" : "black");

/** @param {{hop?: Color | null, own?: Color}} game */
export const ownSide = ({ hop, own }) => (hop ? other(hop) : own);

/**
 * The facts for a message about whoever plays a side.
 * @param {{hop?: Color | null, own?: Color, room?: string, names?: {black?: string | null, white?: string | null}}} game
 * @param {Color} side
 */
export function playerAt({ hop, names, own, room }, side) {
  if (room && side === own) return { side, person: "you" };
  const name = names?.[side];
  return name && !hop ? { side, person: "named", name } : about(side, hop);
}

/** @param {string} id */
export const savedGame = (id) => store.read(id);

/** The game that this tab was playing, or else the latest. */
export function currentGame() {
  return store.read(tab.get("game") ?? "") ?? savedGames().find((game) => !game.elsewhere);
}

/**
 * Makes a game this tab's. The one before it is dropped if nobody moved in it.
 * @param {string} id
 * @returns {boolean} Whether there is such a game.
 */
export function chooseCurrent(id) {
  if (!store.read(id)) return false;
  const before = store.read(tab.get("game") ?? "");
  if (before && before.id !== id && !isPlayed(before)) store.remove(before.id);
  tab.set("game", id);
  return true;
}

/**
 * Stores a game as this tab's. If another tab has changed it meanwhile, this one carries on in a copy.
 * @param {SavedGame} game
 */
export function save(game) {
  const stored = store.read(game.id);
  if (stored && stored.saved !== game.saved) game.id = newId();
  const saved = Math.max(Date.now(), game.saved + 1);
  if (store.write(game.id, { ...game, saved })) game.saved = saved;
  chooseCurrent(game.id);
  if (game.partner && isPlayed(game)) copyToPartner(game);
}

/**
 * Stores a game that was played somewhere else.
 * @param {SavedGame} game
 * @returns {boolean} Whether there was room.
 */
export const keep = (game) => store.write(game.id, { ...game, elsewhere: true, saved: Date.now() });

/** @param {SavedGame} game */
function copyToPartner(game) {
  const [me, partner] = [currentPlayer(), allPlayers().find(({ mark }) => mark === game.partner)];
  if (!partner || partner.id === me.id) return;
  const copy = { ...game, own: game.own && other(game.own), partner: me.mark };
  asPlayer(partner.id, () => store.write(game.id, copy));
}

/**
 * @param {SavedGame} game
 * @returns {SavedGame} What was stored.
 */
export function remove(game) {
  const latest = store.read(game.id) ?? game;
  store.remove(game.id);
  return latest;
}

/**
 * Stores a removed game again, beside any copy that has gone another way.
 * @param {SavedGame} game
 * @returns {boolean} Whether there was room.
 */
export const restore = (game) => store.adopt(game.id, game) !== "failed";

/**
 * The address of a page, opened on a game.
 * @param {string} page
 * @param {{id: string}} game
 */
export const linkTo = (page, game) => `${page}#${new URLSearchParams({ game: game.id })}`;

/** @param {SavedGame} game */
export function setAside(game) {
  store.setAside(game.id);
}
