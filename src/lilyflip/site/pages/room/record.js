/** Notes a room's games for the player's history. */

import { note, record } from "../../shell/history/consult.js";
import { OPEN_ROOM, other } from "../../shell/history/games.js";
import { local } from "../../shell/storage/storage.js";
import { Tasks } from "../../shell/tasks.js";
import { askRoom, RoomRefusal } from "./connection.js";
import { gameIn, namesIn, savedIdOf, state } from "./state.js";

/** @typedef {import("service").RoomView} RoomView */

const GAMES_AT_ONCE = 50;

const fetching = new Tasks();
/** @type {{game?: string, name?: string, facts?: string}} The latest note of the game on the board. */
let noted = {};
/** The numbers of the last earlier game that has been asked for, and of the last that has been recorded. */
let [asked, kept] = [0, 0];

export function startAfresh() {
  fetching.stop();
  [noted, asked, kept] = [{}, 0, 0];
}

/**
 * A note is recorded when its game ends, or by the next page, so that a move costs the server nothing more.
 * @param {RoomView} room
 */
export function recordRoom(room) {
  if (!state.seat?.role) return;
  if (room.number - 1 > asked) recordEarlier(room);
  // The two may be playing on a real board, or the teacher may cancel the round.
  if (room.in_class && !room.moves.length && !room.stopped) return;
  const deed = deedOf(room);
  const facts = JSON.stringify(deed);
  if (noted.facts === facts) return;
  const name = note(deed, noted.game === deed.game ? noted.name : undefined);
  noted = { game: deed.game, name: room.view.turn ? name : undefined, facts };
  // A class has its own way back, which ends with the lesson.
  if (room.view.turn) return void (room.in_class || local.set(OPEN_ROOM, room.id));
  if (local.get(OPEN_ROOM) === room.id) local.remove(OPEN_ROOM);
  record();
}

/**
 * They may have been played on another device, or have ended while this page was away. A history counts each once.
 * @param {RoomView} room
 */
function recordEarlier(room) {
  asked = room.number - 1;
  fetching.run(async (signal) => {
    try {
      /** @type {import("service").EarlierGame[]} */
      const games = await askRoom(`/${room.id}/games`, signal, { query: { after: String(kept) } });
      while (games.length && !signal.aborted) {
        for (const game of games.splice(0, GAMES_AT_ONCE)) {
          note(deedOf({ ...room, ...game }));
          kept = game.number;
        }
        await record();
      }
    } catch (error) {
      // The room has gone, which watching it reports.
      if (!(error instanceof RoomRefusal)) throw error;
    }
  });
}

/** @param {RoomView} room */
function deedOf(room) {
  const { id, host, moves, dealt, stopped } = room;
  const own = state.seat?.role === "host" ? host : other(host);
  const course = { ...gameIn(room), moves: moves.join(""), xot: dealt > 0, stopped, names: namesIn(room) };
  return { kind: "follow", game: savedIdOf(room), room: id, own, ...course };
}
