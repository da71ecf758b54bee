/** The results that Match me goes by. They are kept apart from the games, so deleting a game changes no level. */

import { ask, askOnce } from "./api.js";
import { isAllTheirs, levelsPlayed, savedGames } from "./games.js";
import { Store } from "./storage.js";

/** @typedef {import("./games.js").SavedGame} SavedGame */

export const MATCH_ME = "match";
// The most that the server takes.
const RESULTS_SENT = 200;
const GAMES_CHECKED = 3;

/** @type {Store<{rung: number, margin: number, saved: number}>} */
const store = new Store(
  "match",
  ({ rung, margin, saved }) =>
    Number.isFinite(rung) && [margin, saved].every(Number.isInteger) && Math.abs(margin) <= 64,
  (ours, theirs) => (theirs.saved > ours.saved ? theirs : ours),
);

/**
 * Whether a game says how strong the player is: they played all of it, and Hop played all of it at Match me.
 * @param {SavedGame} game
 */
const counts = (game) =>
  game.hop && game.rung !== undefined && isAllTheirs(game) && !game.stopped && String(levelsPlayed(game)) === MATCH_ME;

/**
 * The strength that the server picks for a new game, and how it has changed.
 * @param {SavedGame} current
 * @param {AbortSignal} signal
 * @param {() => void} [onAway]
 */
export async function fairRung(current, signal, onAway) {
  // A game's last move may have been made while the server was away, and the game never opened again.
  const unscored = savedGames().filter((game) => game.id !== current.id && counts(game) && !store.read(game.id));
  for (const game of unscored.slice(0, GAMES_CHECKED)) {
    const { start, moves, scoring } = game;
    const view = await askOnce("game", { start, moves, scoring }, signal);
    if (view) keepResult(game, view);
  }
  const oldestFirst = store.readAll().sort((a, b) => a.saved - b.saved);
  const results = oldestFirst.slice(-RESULTS_SENT).map(({ rung, margin }) => ({ rung, margin }));
  return ask("game/rung", { results }, signal, onAway);
}

/**
 * Notes how a game ended, if it is over and counts. Ending it again after Undo replaces the note.
 * @param {SavedGame} game
 * @param {import("service").GameView} view
 */
export function keepResult(game, { turn, score: { black, white } }) {
  const { id, hop, rung = 0, saved } = game;
  if (turn || !counts(game) || (store.read(id)?.saved ?? -1) >= saved) return;
  store.write(id, { rung, margin: hop === "white" ? black - white : white - black, saved });
}
