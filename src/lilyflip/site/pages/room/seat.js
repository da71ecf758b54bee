/** The player's seat in a room. Only this browser knows it, and the player's exports. */

import { notify } from "../../shell/notices.js";
import { allPlayers, currentId } from "../../shell/players/roster.js";
import { keysOf, local } from "../../shell/storage/storage.js";
import { text } from "../../shell/words.js";

/** @typedef {{token: string, role?: "host" | "guest"}} Seat It has no role until the server has given it. */

const VERSION = 1;

/**
 * @param {string} room
 * @param {string} [player]
 * @returns {Seat | null}
 */
export function seatIn(room, player = currentId) {
  const seat = local.read(keysOf(player).seats + room);
  return seat?.version === VERSION && typeof seat.token === "string" ? seat : null;
}

/** The device's other players who have a seat in a room. */
export const othersSeatedIn = (/** @type {string} */ room) =>
  allPlayers().filter(({ id }) => id !== currentId && seatIn(room, id)?.role);

/** @type {(room: string, seat: Seat) => Seat} */
export function keepSeat(room, { token, role }) {
  const isStored = local.set(keysOf(currentId).seats + room, JSON.stringify({ version: VERSION, token, role }));
  if (!isStored) notify(text("pages/shared.storage.cannot-save"), { once: true });
  return { token, role };
}

export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");
