/** Measures how long a person thinks. It stands still while the page is out of sight, or Hop or a dialog is asking. */

import { drawClock } from "../../parts/scoreboard/clock.js";
import { note } from "../../shell/history/consult.js";
import { SIDES } from "../../shell/history/games.js";
import { repeat } from "../../shell/visit.js";
import { isReady, state } from "./state.js";

const TICK_MS = 200;
const NOTE_MS = 1000;

/** What the side to move has taken for this move, how much of that is noted, and when it was last measured. */
let [thinking, noted, since] = [0, 0, /** @type {number | null} */ (null)];
/** @type {string | undefined} */
let lastNote;

/** Brings the measure up to date, and starts or stops it as the page now stands. */
export function timeTaken() {
  const now = performance.now();
  thinking += since === null ? 0 : now - since;
  const isHeld = document.hidden || !isReady() || document.querySelector("dialog[open]");
  since = state.clock?.running && !isHeld ? now : null;
  return Math.round(thinking);
}

/**
 * @param {import("service").ClockFace | null} clock As Python last gave it.
 * @param {boolean} isSameTurn
 */
export function setClock(clock, isSameTurn) {
  thinking = Math.max(isSameTurn ? timeTaken() : 0, clock?.thinking ?? 0);
  [noted, since, lastNote] = [clock?.thinking ?? 0, null, isSameTurn ? lastNote : undefined];
}

export function noteTime() {
  const { game, clock } = state;
  if (!clock?.running || state.pending || state.isUndoing || timeTaken() <= noted) return;
  noted = timeTaken();
  lastNote = note({ kind: "think", game: game.id, on: game.moves.join(""), thinking: noted }, lastNote);
}

/** @param {import("service").Color} side */
function timeLeft(side) {
  const { clock } = state;
  const left = clock?.left[side];
  return left === undefined || !clock ? null : left - (side === clock.running ? thinking - clock.thinking : 0);
}

/** @param {() => void} onZero Python then says what has come of it. */
export function runClock(onZero) {
  repeat(TICK_MS, () => {
    timeTaken();
    const running = isReady() && state.clock?.running;
    const isZero = running && Number(timeLeft(running)) <= -1;
    if (isZero || thinking - noted > NOTE_MS) noteTime();
    if (isZero) onZero();
    showClocks();
  });
}

export function showClocks() {
  for (const side of SIDES) drawClock(side, timeLeft(side));
}
