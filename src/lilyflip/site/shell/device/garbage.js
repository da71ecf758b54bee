/**
 * Chromium lets some 70 MB of garbage from animations and downloads pile up, since it cannot know how much of a phone's
 * memory Python has. Asking for large buffers makes it collect. They are never written, and so take no room.
 */

// One of this size makes it begin, and a second makes it finish.
const ENOUGH_BYTES = 2 ** 26 + 1;
// By then a tap has been answered, and its discs have turned.
const SETTLING_MS = 3000;

export function collectGarbage() {
  try {
    // Handing them over to nobody frees them at once, so that the next count as growth too.
    structuredClone(null, { transfer: [new ArrayBuffer(ENOUGH_BYTES), new ArrayBuffer(ENOUGH_BYTES)] });
  } catch {
    // A browser that cannot spare the addresses has collected already.
  }
}

export function collectAfterTaps() {
  let isDue = false;
  addEventListener("click", () => {
    if (isDue) return;
    isDue = true;
    AbortSignal.timeout(SETTLING_MS).onabort = () => {
      isDue = false;
      collectGarbage();
    };
  });
}
