/** The player's seat in a room, which only this browser knows. */

import { currentId, seatsOf } from "../players/roster.js";
import { attempt, local } from "../records.js";

/** @typedef {{token: string, role?: "host" | "guest"}} Seat It has no role until the server has given it. */

const VERSION = 1;

/**
 * @param {string} room
 * @returns {Seat | null}
 */
export function seatIn(room) {
  const seat = attempt(() => JSON.parse(local.get(seatsOf(currentId) + room) ?? ""));
  return seat?.version === VERSION && typeof seat.token === "string" ? seat : null;
}

/** @type {(room: string, seat: Seat) => Seat} */
export function keepSeat(room, { token, role }) {
  local.set(seatsOf(currentId) + room, JSON.stringify({ version: VERSION, token, role }));
  return { token, role };
}

export const newToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");
