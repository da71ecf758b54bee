/** Speaks to the server about a room, and keeps trying while it is away. */

import { currentLook } from "../../shell/look.js";
import { dismiss, notify } from "../../shell/notices.js";
import { pause, within } from "../../shell/tasks.js";
import { language, text, top } from "../../shell/words.js";

/** @typedef {import("service").RoomView} RoomView */

const RETRY_MS = 1500;
const PATIENCE_MS = 8000;
// The server speaks at least every 15 seconds, so a longer silence is a dead connection.
const SILENCE_MS = 35_000;
const TROUBLE = "room";

/** The server has said no, and would say so again. */
export class RoomRefusal extends Error {
  /**
   * @param {number} status
   * @param {string} cause
   */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/** @type {(path: string, query?: Record<string, string>) => string} */
const addressOf = (path, query) =>
  `${top}api/v1/rooms${path}?${new URLSearchParams({ look: currentLook(), language, ...query })}`;

/**
 * Asks until there is an answer or a `RoomRefusal`. The server does nothing twice, so asking again is safe.
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {{body?: object, token?: string, query?: Record<string, string>}} [request] Without a body, it is a GET.
 * @returns {Promise<any>}
 */
export async function askRoom(path, signal, { body, token, query } = {}) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  for (let tries = 0; ; tries++) {
    const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    const request = new Request(addressOf(path, query), { ...options, cache: "no-store" });
    const response = await fetch(request, { signal: within(PATIENCE_MS, signal) }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    signal.throwIfAborted();
    if (response && answer && response.status < 500) {
      dismiss(TROUBLE);
      if (response.ok) return answer;
      throw new RoomRefusal(response.status, answer.detail);
    }
    // One of several servers may have stopped, so the first retry is at once.
    if (!tries) continue;
    notify(text(answer?.detail ? "pages/room.unavailable" : "pages/room.away"), { name: TROUBLE });
    await pause(RETRY_MS * (1 + Math.random()), signal);
  }
}

/**
 * Hands over the room whenever it changes, until `signal` is aborted or the room is gone.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {(room: RoomView) => void} onNews
 */
export async function watchRoom(id, signal, onNews) {
  for (let after = 0; ; ) {
    const began = performance.now();
    const hasOpened = await listen(addressOf(`/${id}/events`, { after: String(after) }), signal, (room) => {
      after = room.version;
      onNews(room);
    });
    signal.throwIfAborted();
    // Another of the server's processes may carry on at once.
    if (hasOpened && performance.now() - began > RETRY_MS) continue;
    // An event source does not say why it failed. This does, and is enough to play by if a proxy holds events back.
    onNews(await askRoom(`/${id}`, signal));
    await pause(RETRY_MS, signal);
  }
}

/** @type {(address: string, signal: AbortSignal, onNews: (room: RoomView) => void) => Promise<boolean>} Whether it opened. */
function listen(address, signal, onNews) {
  return new Promise((resolve) => {
    const source = new EventSource(address);
    let [hasOpened, patience] = [false, AbortSignal.timeout(PATIENCE_MS / 2)];
    const end = () => {
      patience.onabort = null;
      signal.removeEventListener("abort", end);
      source.close();
      resolve(hasOpened);
    };
    const waitOn = () => {
      patience.onabort = null;
      [hasOpened, patience] = [true, AbortSignal.timeout(SILENCE_MS)];
      patience.onabort = end;
    };
    patience.onabort = end;
    signal.addEventListener("abort", end);
    source.onerror = end;
    source.onopen = waitOn;
    source.onmessage = ({ data }) => {
      waitOn();
      dismiss(TROUBLE);
      onNews(JSON.parse(data));
    };
  });
}
