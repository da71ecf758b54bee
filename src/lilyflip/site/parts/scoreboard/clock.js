/** A side's time, on the scoreboard. */

import { find, setData } from "../dom.js";

const SHORT_MS = 20_000;

/**
 * @param {import("service").Color} side
 * @param {number | null} left In milliseconds. Null hides the clock.
 */
export function drawClock(side, left) {
  const face = find(`[data-player=${side}] .clock`);
  const seconds = Math.ceil(Math.max(left ?? 0, 0) / 1000);
  const time = left === null ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (face.textContent === time) return;
  face.textContent = time;
  setData(face, "short", left !== null && left < SHORT_MS);
}
