/** Adds exports to the histories of the device's players, and takes the last import back. */

import { consult, hasHistory, LAST_IMPORT, lastImport, upgraded } from "../../shell/history/consult.js";
import { bundlesOf, mergeInto } from "../../shell/history/merging.js";
import { Store } from "../../shell/history/store.js";
import { currentLook } from "../../shell/look.js";
import {
  allPlayers,
  currentId,
  currentPlayer,
  forgetPlayer,
  keepPlayer,
  playerWith,
} from "../../shell/players/roster.js";
import { keysOf, local, randomName } from "../../shell/storage/storage.js";
import { ask } from "../../shell/transport/api.js";
import { cardOf } from "./destinations.js";

/**
 * @typedef {import("service").PlayerCard} PlayerCard
 *
 * @typedef {object} Import What it did, and all that is needed to undo it.
 * @property {number} version
 * @property {string} batch Begins the name of each bundle that it stored.
 * @property {number} at
 * @property {string} by
 * @property {{before: PlayerCard | null, after: PlayerCard}[]} players Those that it added or changed.
 * @property {string[]} keys Of the settings and seats that it added.
 * @property {Record<string, {games: number, added: number}>} arrivals By player.
 * @property {string[]} lost The players whose erased history it was taken to bring back.
 * @property {number} removed How many games it deleted or erased.
 * @property {number} aside
 * @property {boolean} isSaved
 */

/** @type {(batch: string) => Import} One that has brought nothing yet. */
export const newImport = (batch) => ({
  version: 1,
  batch,
  at: Date.now(),
  by: currentId,
  players: [],
  keys: [],
  lost: [],
  arrivals: {},
  removed: 0,
  aside: 0,
  isSaved: true,
});

/**
 * @param {import("./files.js").Backup[]} backups
 * @param {(string | null)[]} choices
 * @param {(done: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Import>}
 */
export async function bringIn(backups, choices, onProgress, signal) {
  const [batch, here, earlier] = [randomName(), allPlayers().map(cardOf), local.get(LAST_IMPORT)];
  const request = { exports: backups.map(({ player }) => cardOf(player)), here, choices, batch, look: currentLook() };
  const { destinations, players: changed } = await ask("history/welcome", request, signal);
  const players = changed.map((after) => ({ before: here.find(({ id }) => id === after.id) ?? null, after }));
  const done = { ...newImport(batch), players };
  for (const id of destinations) done.arrivals[id] = { games: 0, added: 0 };
  /** @type {Record<string, Set<string>>} Two files of one player may bring the same game. */
  const games = Object.fromEntries(destinations.map((id) => [id, new Set()]));
  local.set(LAST_IMPORT, JSON.stringify(done));
  // Whoever is importing stays who they are, even if nothing of theirs is stored yet.
  if (!destinations.includes(currentId)) keepPlayer(currentPlayer());
  for (const { id = "", ...card } of changed) done.isSaved &&= Boolean(keepPlayer({ ...playerWith(id), ...card }));
  for (const [index, backup] of backups.entries()) {
    onProgress(index);
    const player = destinations[index];
    for (const game of await addTo(player, backup, done)) games[player].add(game);
    done.arrivals[player].games = games[player].size;
    // A group's server may have been sent some of it by now.
    if (local.get(LAST_IMPORT)) local.set(LAST_IMPORT, JSON.stringify(done));
  }
  // An import that brought nothing must not cost the chance to undo the one before.
  if (isIdle(done)) earlier ? local.set(LAST_IMPORT, earlier) : local.remove(LAST_IMPORT);
  return done;
}

/** @param {Import} done */
export const isIdle = ({ players, keys, arrivals }) =>
  !players.length && !keys.length && Object.values(arrivals).every(({ added }) => !added);

/**
 * @param {string} player
 * @param {import("./files.js").Backup} backup
 * @param {Import} done
 * @returns {Promise<string[]>} The games that arrived.
 */
async function addTo(player, { player: { mark }, settings, seats, bundles, records }, done) {
  const [store, keys] = [new Store(player), keysOf(player)];
  await upgraded(player);
  const old = await bundlesOf(records, mark);
  const merged = await mergeInto(store, [...bundles, ...old.bundles], done.batch);
  done.arrivals[player].added += merged.added;
  done.removed += merged.removed.length;
  done.aside += old.aside + merged.aside;
  done.isSaved &&= merged.isSaved;
  if (merged.games.length) {
    if (store.isLost) done.lost.push(player);
    store.isLost = false;
    // The game page then opens on the latest game, wherever that was played.
    local.remove(`${keys.history}game`);
  }
  for (const [prefix, values] of /** @type {const} */ ([
    [`${keys.records}setting:`, settings],
    [keys.seats, seats],
  ])) {
    for (const [name, value] of Object.entries(values)) {
      // What is chosen on this device stays.
      if (!/^\w{1,40}$/.test(name) || local.get(prefix + name)) continue;
      if (local.set(prefix + name, JSON.stringify(value))) done.keys.push(prefix + name);
    }
  }
  return merged.games;
}

/**
 * Whatever has been played since stays.
 * @param {string | undefined} batch The import that the player has in front of them.
 * @param {AbortSignal} signal
 * @returns {Promise<"undone" | "too-late" | "unreachable">}
 */
export async function undoImport(batch, signal) {
  const done = lastImport();
  if (!done || done.batch !== batch) return "too-late";
  for (const player of Object.keys(done.arrivals)) {
    const store = new Store(player);
    await consult("history/record", {}, signal, { player });
    await consult("history/undo-import", {}, signal, { player });
    const { bundles, isWhole } = await store.read();
    const brought = bundles.filter(({ name }) => name.startsWith(`${done.batch}.`));
    if (!isWhole || !(await store.change(brought.map(({ shelf, name }) => ({ shelf, name }))))) return "unreachable";
    if (bundles.every((each) => brought.includes(each)) && !store.deeds().length) await store.erase();
    if (done.lost.includes(player)) store.isLost = true;
  }
  for (const key of done.keys) local.remove(key);
  local.remove(LAST_IMPORT);
  for (const { before, after } of done.players) {
    const now = playerWith(after.id ?? "");
    // A name that has been chosen since stays too.
    const look = now.name === after.name ? {} : { name: now.name, animal: now.animal };
    if (before) keepPlayer({ ...now, ...before, ...look, id: now.id });
    else if (!hasHistory(now.id)) forgetPlayer(now.id);
  }
  return "undone";
}
