/**
 * Chromium lets some 70 MB of garbage from animations and downloads pile up, since it cannot know that Python has the
 * rest of a phone's memory. Asking for a large buffer makes it collect. The buffer is never written, and takes no room.
 */

const ENOUGH_BYTES = 2 ** 27 + 1;

export function collectGarbage() {
  try {
    new ArrayBuffer(ENOUGH_BYTES);
  } catch {
    // A browser that cannot spare the addresses has collected already.
  }
}
