/** The clock of a game on this device. It times people, not Hop, and stands still while the page is out of sight. */

import { SIDES, save } from "../games.js";
import { drawClock } from "../parts/clock.js";
import { isReady, state } from "./state.js";

/** @typedef {import("service").Color} Color */

const TICK_MS = 200;

/** @type {{game: import("../games.js").SavedGame, side: Color, since: number} | null} */
let running = null;

/** Brings the game's record of the time used up to date, and starts or stops the clock as the board now stands. */
export function chargeClock() {
  const [{ game, view, warning }, now] = [state, performance.now()];
  if (running?.game.clock) running.game.clock[running.side] += Math.round(now - running.since);
  // Warn me's question is part of the turn that was just played.
  const side = warning ? view?.movers.at(-1) : isReady() && view?.turn;
  const isHeld = document.hidden || !game.played || game.finished || document.querySelector("dialog[open]");
  running = game.clock && side && !isHeld ? { game, side, since: now } : null;
}

/** @param {(loser: Color) => void} onTimeUp */
export function runClock(onTimeUp) {
  setInterval(() => {
    chargeClock();
    showClocks();
    const { clock } = state.game;
    if (clock && running && clock[running.side] >= clock.each) onTimeUp(running.side);
  }, TICK_MS);
  document.addEventListener("visibilitychange", () => {
    const wasRunning = running;
    chargeClock();
    if (wasRunning) save(wasRunning.game);
  });
}

export function showClocks() {
  const { clock, hop } = state.game;
  for (const side of SIDES) {
    drawClock(side, clock && side !== hop ? clock.each - clock[side] : null);
  }
}
