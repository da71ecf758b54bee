/** The results that Match me goes by. They are kept apart from the games, so deleting a game changes no level. */

import { ask } from "./api.js";
import { Shelf } from "./storage.js";

export const MATCH_ME = "match";
// The most that the server takes.
const RESULTS_SENT = 200;

/** @type {Shelf<{rung: number, margin: number, saved: number}>} */
const shelf = new Shelf(
  "match",
  1,
  ({ rung, margin, saved }) =>
    Number.isFinite(rung) && [margin, saved].every(Number.isInteger) && Math.abs(margin) <= 64,
  (ours, theirs) => (theirs.saved > ours.saved ? theirs : ours),
);

/**
 * The strength that the server picks for the player's next game.
 * @param {AbortSignal} signal
 * @param {() => void} onAway
 */
export async function fairRung(signal, onAway) {
  const oldestFirst = shelf.readAll().sort((a, b) => a.saved - b.saved);
  const results = oldestFirst.slice(-RESULTS_SENT).map(({ rung, margin }) => ({ rung, margin }));
  return (await ask("rung", { results }, signal, onAway)).rung;
}

/**
 * Notes how a game ended, if it was played at Match me throughout. Ending it again after Undo replaces the note.
 * @param {import("./games.js").SavedGame} game
 * @param {import("./api.js").GameView["score"]} score
 */
export function keepResult({ id, level, hop, rung, mixed, saved }, { black, white }) {
  if (level !== MATCH_ME || !hop || rung === undefined || mixed) return;
  shelf.write(id, { rung, margin: hop === "white" ? black - white : white - black, saved });
}
