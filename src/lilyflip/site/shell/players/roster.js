/** The people who play on this device, and which of them this tab belongs to. */

import { notify } from "../notices.js";
import { attempt, FIRST_PLAYER, keysOf, local, MEMBER, owners, randomName, UNSENT } from "../storage/storage.js";
import { language, text } from "../words.js";

/**
 * @typedef {object} Player
 * @property {string} id Names their history on this device.
 * @property {string} mark Tells them from anyone else, on any device. Empty until they are first stored.
 * @property {string[]} aliases The marks of the exports that were merged into them.
 * @property {string} name Empty until they choose one.
 * @property {string} animal
 * @property {number} [exported] When their history were last exported.
 */

const VERSION = 1;
const KEY = "lilyflip-player:";
const CHOSEN = "lilyflip-chosen";
/** Changes when the first player is removed, since their id goes to whoever comes next. */
const VACATED = "lilyflip-vacated";
const LONGEST_NAME = Number(document.querySelector("#player-name")?.getAttribute("maxlength"));
/** Those that every page's editor offers. */
export const ANIMALS = Array.from(
  document.querySelectorAll("[name=animal]"),
  (each) => each.getAttribute("value") ?? "",
);

/** @param {unknown} mark */
const isMark = (mark) => typeof mark === "string" && /^[\w.-]{1,40}$/.test(mark);

/**
 * Whatever is wrong with the details, the player and their history stay.
 * @param {any} details
 * @returns {Omit<Player, "id">}
 */
export const detailsIn = (details) => ({
  mark: isMark(details?.mark) ? details.mark : "",
  aliases: [details?.aliases].flat().filter(isMark),
  name: typeof details?.name === "string" ? tidy(details.name) : "",
  animal: ANIMALS.includes(details?.animal) ? details.animal : ANIMALS[0],
  exported: Number.isInteger(details?.exported) ? details.exported : undefined,
});

/** @param {string} name */
export const tidy = (name) => [...name.normalize().replace(/\s+/g, " ").trim()].slice(0, LONGEST_NAME).join("");

/** @type {(id: string) => Player} */
export const playerWith = (id) => ({ id, ...detailsIn(local.read(KEY + id)) });

/** @param {{name: string}} player */
export const nameOf = ({ name }) => name || text("pages/shared.players.unnamed");

const ids = () => [...new Set([...local.keysUnder(KEY), ...owners()])];
const { compare } = new Intl.Collator(language, { numeric: true, sensitivity: "accent" });

/** By name. There is always one. */
export function allPlayers() {
  const players = (ids().length ? ids() : [FIRST_PLAYER]).map(playerWith);
  return players.sort((a, b) => compare(nameOf(a), nameOf(b)));
}

/** @param {string} name */
export const playerNamed = (name) => allPlayers().find((player) => !compare(nameOf(player), name));

function chosenId() {
  const known = allPlayers().map(({ id }) => id);
  const wanted = [attempt(() => sessionStorage.getItem(CHOSEN)), local.get(CHOSEN), FIRST_PLAYER];
  return wanted.find((id) => id && known.includes(id)) ?? known[0];
}

/** The document belongs to one player for as long as it is open. */
export const currentId = chosenId();
/** Whether whoever was chosen before has been removed, so that first/language.js has looked at the wrong settings. */
export const hasPlayerChanged =
  (attempt(() => sessionStorage.getItem(CHOSEN)) ?? local.get(CHOSEN) ?? FIRST_PLAYER) !== currentId;
attempt(() => sessionStorage.setItem(CHOSEN, currentId));
if (hasPlayerChanged) local.set(CHOSEN, currentId);

export const currentPlayer = () => playerWith(currentId);

const vacated = local.get(VACATED);

/** Whether this page's player has gone from the device. */
export const isRemoved = () =>
  !allPlayers().some(({ id }) => id === currentId) || (currentId === FIRST_PLAYER && local.get(VACATED) !== vacated);

/** Whether they have, or the tab has changed hands while the page was put away. */
export const isOutOfDate = () => isRemoved() || chosenId() !== currentId;

/** A new tab opens as whoever last used the device. */
export function noteUse() {
  if (local.get(CHOSEN)) local.set(CHOSEN, currentId);
}

/** Whether another player has been chosen, and their page is being looked for. */
export let isSwitching = false;

/**
 * @param {string} id
 * @param {string} [page] This one by default.
 */
export async function switchTo(id, page) {
  isSwitching = true;
  const isThere = await canShow(page ?? location.href);
  isSwitching = false;
  if (!isThere) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    return notify(text("pages/shared.network.no-page"), { brief: true });
  }
  choose(id);
  if (page) return location.assign(page);
  dropOwnFragment();
  location.reload();
}

/** The next document is theirs. */
export function choose(/** @type {string} */ id) {
  attempt(() => sessionStorage.setItem(CHOSEN, id));
  local.set(CHOSEN, id);
  // They go on with their latest game, which may be one that they have just played with someone here.
  attempt(() => sessionStorage.removeItem(`${keysOf(id).records}game`));
}

/** It names something that the next player does not have. */
function dropOwnFragment() {
  if (/[#&](game|mistake|study)=/.test(location.hash))
    history.replaceState(null, "", location.pathname + location.search);
}

/** Loads the page again, for whoever is chosen now. */
export function reopen() {
  dropOwnFragment();
  reloadWhenReachable();
}

/**
 * @param {Player} player
 * @returns {Player | null} As stored. Null if there was no room.
 */
export function keepPlayer(player) {
  const marked = { ...player, mark: player.mark || randomName() };
  if (!local.set(KEY + player.id, JSON.stringify({ ...marked, version: VERSION }))) return null;
  document.dispatchEvent(new Event("playerschange"));
  return marked;
}

/** @param {Omit<Player, "id">} details */
export function addPlayer(details, id = randomName()) {
  // The first player keeps the keys that have no prefix.
  return keepPlayer({ ...details, id: ids().length ? id : FIRST_PLAYER });
}

/** @param {string} id */
export function forgetPlayer(id) {
  for (const key of [KEY, MEMBER, UNSENT]) local.remove(key + id);
  if (id === FIRST_PLAYER) local.set(VACATED, randomName());
  if (id === currentId) reopen();
  else document.dispatchEvent(new Event("playerschange"));
}
