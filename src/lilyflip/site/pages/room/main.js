/** A game with a friend on another device: the actions that change the page's state. The address names the room. */

import { celebrate } from "../../parts/scoreboard/petals.js";
import { playEnd, playPass } from "../../parts/sound/effects.js";
import { fragment, replaceAddress } from "../../shell/address.js";
import { askLearned } from "../../shell/history/knowledge.js";
import { currentLook } from "../../shell/look.js";
import { notify } from "../../shell/notices.js";
import { askWho } from "../../shell/players/chooser.js";
import { currentPlayer } from "../../shell/players/roster.js";
import { askToPersist } from "../../shell/storage/safety.js";
import { Tasks } from "../../shell/tasks.js";
import { ask } from "../../shell/transport/api.js";
import { listen, repeat } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { askRoom, RoomRefusal, watchRoom } from "./connection.js";
import { closeInvitation, invite } from "./invitation.js";
import { recordRoom, startAfresh } from "./record.js";
import { board, render, showClocks } from "./render.js";
import { keepSeat, newToken, othersSeatedIn, seatIn } from "./seat.js";
import { CLEAR, gameIn, hasFreeSeat, isOwnTurn, ownColor, state } from "./state.js";

/** @typedef {import("service").RoomView} RoomView */

const TICK_MS = 200;
const [GONE, CONFLICT, TOO_FAST] = [404, 409, 429];
const NO_SEAT = 401;

const [watching, moving, acting, renaming, coaching, checking] = Array.from({ length: 6 }, () => new Tasks());

const actions = {
  teach,
  sitDown() {
    if (state.room) keepSeat(state.room.id, { token: newToken() });
    openAddress();
  },
  invite: () => state.room && invite(state.room),
  /** @param {boolean} isResigning */
  considerResigning: (isResigning) => update({ isResigning }),
  resign: () => send("resign", {}),
  /** @param {import("service").Asking["kind"]} kind */
  offer: (kind) => send("offers", { kind }),
  /** @param {boolean} accept */
  answer(accept) {
    const kind = state.room?.offer?.kind;
    // An offer that its own maker withdraws has not been refused.
    if (state.room) state.room = { ...state.room, offer: null };
    send("answers", { kind, accept });
  },
};
/** @typedef {typeof actions} Actions */

/** @param {Partial<import("./state.js").State>} [changes] */
function update(changes) {
  Object.assign(state, changes);
  render(actions);
}

function person() {
  const { name, animal } = currentPlayer();
  return { name: name.replace(/\p{Cc}/gu, ""), animal };
}

function openAddress() {
  for (const tasks of [moving, acting, renaming, coaching, checking]) tasks.stop();
  closeInvitation();
  startAfresh();
  update({ ...CLEAR, room: null, seat: null, problem: null });
  stayIn(async (signal) => {
    const id = fragment().has("new") ? await makeRoom(signal) : (fragment().get("id") ?? "");
    if (!/^\w+$/.test(id)) throw new RoomRefusal(GONE, "");
    const found = await askRoom(`/${id}`, signal);
    state.seat ??= await takeSeat(found, signal);
    const room = state.seat?.role === "guest" && hasFreeSeat(found) ? await askRoom(`/${id}`, signal) : found;
    hear(room);
    if (state.seat?.role === "host" && hasFreeSeat(room) && room.view.turn) invite(room);
    rename();
    await watchRoom(id, signal, hear);
  });
}

/** @param {(signal: AbortSignal) => Promise<void>} task */
function stayIn(task) {
  watching.run((signal) =>
    task(signal).catch((error) => {
      if (!(error instanceof RoomRefusal)) throw error;
      const gone = state.room?.in_class ? "pages/shared.summons.called-off" : "pages/room.gone";
      const key = { [GONE]: gone, [TOO_FAST]: "pages/room.too-fast" }[error.status];
      update({ room: null, problem: text(key ?? "pages/shared.server.refused", { cause: error.message }) });
    }),
  );
}

/** After a sleep or a lost network, the old connection may be dead without knowing it. */
function reconnect() {
  const { room } = state;
  if (room && !document.hidden) stayIn((signal) => watchRoom(room.id, signal, hear));
}

/** @param {AbortSignal} signal */
async function makeRoom(signal) {
  const { side, start, scoring, teach, dots, minutes } = Object.fromEntries(fragment());
  const settings = {
    start,
    scoring,
    teach: teach !== "hidden",
    dots: dots !== "hidden",
    seconds: 60 * Number(minutes) || null,
  };
  const seat = await askRoom("", signal, { body: { color: side, ...settings, ...person() } });
  state.seat = keepSeat(seat.id, seat);
  replaceAddress(`room#id=${seat.id}`);
  askToPersist();
  return seat.id;
}

/**
 * The token is stored before it is sent, so that a reload on the way cannot lose the seat.
 * @param {RoomView} room
 * @param {AbortSignal} signal
 */
async function takeSeat(room, signal) {
  const known = seatIn(room.id);
  // A database that has gone back may have forgotten the guest.
  const isSeated = known?.role === "host" || (known?.role && !hasFreeSeat(room));
  if (isSeated || !(known || hasFreeSeat(room))) return known;
  // The free seat is meant for someone on another device, so Hop asks first.
  if (!known && othersSeatedIn(room.id).length) return null;
  if (!known) await askWho(room.id, signal);
  const { token } = known ?? keepSeat(room.id, { token: newToken() });
  try {
    return keepSeat(room.id, await askRoom(`/${room.id}/join`, signal, { body: { ...person(), token } }));
  } catch (error) {
    if (error instanceof RoomRefusal && error.status === CONFLICT) return null;
    throw error;
  }
}

/** @param {RoomView} room */
function hear(room) {
  const [before, own] = [state.room, ownColor()];
  if (before && room.version < before.version) return checkVersion(before);
  /** @param {RoomView} each */
  const momentOf = (each) => [each.round, each.moves.length, each.stopped?.ending, each.is_closed].join();
  const hasMovedOn = !before || momentOf(before) !== momentOf(room);
  if (hasMovedOn) coaching.stop();
  const wasRefused = Boolean(own && before?.offer?.by === own && !room.offer) || state.wasRefused;
  update({ room, heard: performance.now(), wasRefused, ...(hasMovedOn && CLEAR) });
  if (before && hasFreeSeat(before) && !hasFreeSeat(room)) closeInvitation();
  recordRoom(room);
  if (!before || !hasMovedOn || before.is_closed !== room.is_closed) return;
  const { turn, passed, winner } = room.view;
  if (passed) playPass();
  if (!turn) playEnd(winner === own);
  if (!turn && own && winner === own) celebrate(own);
}

/**
 * A lower version is most often a late answer. If asking afresh gives one too, the database has gone back to a backup.
 * @param {RoomView} known
 */
function checkVersion({ id, version }) {
  checking.run(async (signal) => {
    try {
      if ((await askRoom(`/${id}`, signal)).version < version) openAddress();
    } catch (error) {
      // The room has gone, which watching it reports.
      if (!(error instanceof RoomRefusal)) throw error;
    }
  });
}

/**
 * If the room has moved on meanwhile, the news of that is answer enough. It may also have gone back.
 * @param {Tasks} tasks
 * @param {string} path
 * @param {object} details
 */
function act(tasks, path, details) {
  const { room, seat } = state;
  if (!room || !seat) return Promise.resolve();
  const body = path === "person" ? details : { ...details, round: room.round };
  return tasks.run(async (signal) => {
    try {
      hear(await askRoom(`/${room.id}/${path}`, signal, { body, token: seat.token }));
    } catch (error) {
      if (!(error instanceof RoomRefusal)) throw error;
      if (error.status === CONFLICT) checkVersion(room);
      else if (error.status === NO_SEAT && room.in_class) notify(text("pages/shared.group.shut-out"));
      else notify(text("pages/shared.server.refused", { cause: error.message }));
      update({ pending: null, isResigning: false });
    }
  });
}

/** @type {(path: string, details: object) => Promise<void>} */
async function send(path, details) {
  update({ isSending: true, isResigning: false });
  await act(acting, path, details);
  update({ isSending: false });
}

function rename() {
  if (state.room?.in_class) return;
  const seated = state.room?.players[ownColor() ?? ""];
  if (seated && JSON.stringify(seated) !== JSON.stringify(person())) act(renaming, "person", person());
}

/** @param {string} square */
function pick(square) {
  const { room } = state;
  if (!room || !isOwnTurn()) return;
  if (square in room.view.legal) {
    coaching.stop();
    update({ ...CLEAR, pending: square });
    return act(moving, "moves", { ply: room.moves.length, square });
  }
  coaching.run(async (signal) => {
    const answer = await ask("coach/legality", { ...gameIn(room), square, look: currentLook() }, signal);
    update({ objection: { square, text: answer.text }, hint: state.hint === "thinking" ? null : state.hint });
  });
}

function teach() {
  const { room } = state;
  if (!room || !isOwnTurn()) return;
  update({ hint: "thinking", objection: null });
  coaching.run(async (signal) => {
    const { knows } = await askLearned(signal);
    update({ hint: await ask("coach/hint", { ...gameIn(room), knows, look: currentLook() }, signal) });
  });
}

board.onPick = pick;
listen(window, "hashchange", openAddress);
listen(window, "online", reconnect);
listen(document, "visibilitychange", () => (document.hidden && state.room ? watching.stop() : reconnect()));
listen(document, "playerschange", rename);
listen(document, "seatchange", ({ detail }) => detail === fragment().get("id") && openAddress());
listen(document, "lookchange", () => {
  coaching.stop();
  update({ hint: null, objection: null });
  reconnect();
});

export function onVisit() {
  repeat(TICK_MS, showClocks);
  update({ isSending: false });
  openAddress();
}
