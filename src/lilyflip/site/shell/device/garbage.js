/**
 * Chromium lets some 70 MB of garbage from animations and downloads pile up, since it cannot know how much of a phone's
 * memory Python has. Asking for large buffers makes it collect. They are never written, and so take no room.
 */

// One of this size makes it begin, and a second makes it finish.
const ENOUGH_BYTES = 2 ** 26 + 1;
// A tap is answered by the first. The others follow the discs that turn, first the player's and then Hop's.
const AFTER_A_TAP_MS = [700, 1300, 2000, 2600, 3500];

export function collectGarbage() {
  try {
    // Handing them over to nobody frees them at once, so that the next count as growth too.
    structuredClone(null, { transfer: [new ArrayBuffer(ENOUGH_BYTES), new ArrayBuffer(ENOUGH_BYTES)] });
  } catch {
    // A browser that cannot spare the addresses has collected already.
  }
}

export function collectAfterTaps() {
  /** @type {AbortSignal[]} */
  let due = [];
  addEventListener("click", () => {
    for (const each of due) each.onabort = null;
    due = AFTER_A_TAP_MS.map((delay) => Object.assign(AbortSignal.timeout(delay), { onabort: collectGarbage }));
  });
}
