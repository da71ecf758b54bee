/** The address bar, whose fragment holds a page's place. */

import { currentId } from "./players/roster.js";

const RETRY_MS = 1000;

/** After a change of player, or Back to where someone else was, their place is not this player's. */
export function dropOthersPlace() {
  if ((history.state?.player ?? currentId) !== currentId)
    history.replaceState(null, "", location.pathname + location.search);
}

/** @type {number | undefined} */
let retry;
for (const move of ["hashchange", "leave"]) addEventListener(move, () => clearTimeout(retry));

export const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * @param {string} address
 * @param {object | null} [memo] What this entry of the history remembers beside its address. It outlives a reload.
 */
export function replaceAddress(address, memo = history.state) {
  clearTimeout(retry);
  try {
    history.replaceState(memo, "", address);
  } catch {
    // Safari refuses more than 100 changes in a short time, which a drag along the graph can reach.
    retry = setTimeout(() => replaceAddress(address, memo), RETRY_MS);
  }
}

/**
 * For an address that shows how far this player has come, and that no other should inherit.
 * @param {string} address
 * @param {object} [memo]
 */
export const keepPlace = (address, memo) => replaceAddress(address, { ...memo, player: currentId });

/**
 * Back returns to the address before.
 * @param {string} address
 * @param {object | null} [memo]
 */
export function pushAddress(address, memo = null) {
  clearTimeout(retry);
  history.pushState(memo, "", address);
}
