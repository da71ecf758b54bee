/** Deleted games, which can be put back for a month. */

import { isGame, remove, restore } from "../games.js";
import { Store } from "../storage.js";

/** @typedef {import("../games.js").SavedGame} SavedGame */

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** @type {Store<{game: SavedGame, deleted: number}>} */
const store = new Store(
  "deleted",
  ({ game, deleted }, id) => Number.isInteger(deleted) && isGame(game, id),
  (ours, theirs) => (theirs.deleted > ours.deleted ? theirs : ours),
);

/** The latest to be deleted first. Those whose month is up go for good. */
export function deletedGames() {
  for (const { game, deleted } of store.readAll()) if (Date.now() - deleted > KEPT_MS) store.remove(game.id);
  const records = store.readAll().sort((a, b) => b.deleted - a.deleted);
  return records.map(({ game }) => game);
}

/**
 * @param {SavedGame} game
 * @returns {SavedGame} The game as it was stored, since another tab may have played on.
 */
export function deleteGame(game) {
  // Removed first, so that there is room for the copy.
  const latest = remove(game);
  store.write(game.id, { game: latest, deleted: Date.now() });
  return latest;
}

/**
 * @param {SavedGame} game
 * @returns {boolean} Whether there was room.
 */
export function putBack(game) {
  const record = store.read(game.id);
  store.remove(game.id);
  if (restore(game)) return true;
  if (record) store.write(game.id, record);
  return false;
}

/** @param {SavedGame} game */
export function removeForGood({ id }) {
  store.remove(id);
}
