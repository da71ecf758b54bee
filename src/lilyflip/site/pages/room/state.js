/** All that the room's page shows, and what follows from it. */

import { other } from "../../shell/history/games.js";

/**
 * @typedef {import("service").Color} Color
 * @typedef {import("service").RoomView} RoomView
 *
 * @typedef {object} State
 * @property {RoomView | null} room
 * @property {number} heard When it came, by `performance.now`.
 * @property {import("./seat.js").Seat | null} seat Null for someone who watches.
 * @property {string | null} pending A move that the server has yet to acknowledge.
 * @property {import("service").HintView | "thinking" | null} hint
 * @property {{square: string, text: string} | null} objection Why the square last tapped cannot be played.
 * @property {boolean} isResigning Whether Hop is asking if the player is sure.
 * @property {boolean} isSending Whether a resignation, an offer or an answer is on its way, and cannot be called back.
 * @property {boolean} wasRefused Whether the player's offer has just been turned down.
 * @property {string | null} problem Why there is no room to show.
 */

/** What belongs to one moment of the game. */
export const CLEAR = { pending: null, hint: null, objection: null, isResigning: false, wasRefused: false };

/** @type {State} */
export const state = { room: null, heard: 0, seat: null, problem: null, isSending: false, ...CLEAR };

export function ownColor() {
  const { room, seat } = state;
  return room && seat?.role ? (seat.role === "host" ? room.host : other(room.host)) : undefined;
}

export const isOwnTurn = () =>
  Boolean(ownColor()) && state.room?.view.turn === ownColor() && !state.pending && !state.room?.is_closed;

/** @param {RoomView} room */
export const hasFreeSeat = ({ players }) => !(players.black && players.white);

/** @type {(room: RoomView) => {black?: string, white?: string}} */
export const namesIn = ({ players }) => ({
  black: players.black?.name || undefined,
  white: players.white?.name || undefined,
});

/** @param {RoomView} room */
export const gameIn = ({ settings, moves }) => ({
  start: settings.start === "victorian" ? "victorian" : "diagonal",
  moves,
  scoring: settings.scoring ?? "discs",
});

/** @param {RoomView} room */
export const savedIdOf = ({ id, number }) => `room-${id}-${number}`;
