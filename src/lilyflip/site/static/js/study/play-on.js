/** "Play on with Hop": leaves for the game page, with a new saved game that goes on from a line. */

import { ask } from "../api.js";
import { currentGame, newGame, save } from "../games.js";
import { recordsLoaded } from "../storage.js";
import { Tasks } from "../tasks.js";

const tasks = new Tasks();

/** @type {Map<string, import("../games.js").SavedGame>} By line, so that a second tap opens the first one's game. */
const started = new Map();
addEventListener("pagehide", () => started.clear());

/**
 * @param {import("./link.js").Line & {level?: string}} line
 * @param {import("service").Color} hop
 */
export function playOn({ start, moves, scoring, level: wanted }, hop) {
  const [request, place] = [{ start, moves, scoring, hop }, location.href];
  tasks.run(async (signal) => {
    // Nothing is saved until the server is there to show it, nor if the player has moved on by then.
    await ask("game", request, signal);
    await recordsLoaded;
    if (location.href !== place) return;
    const level = wanted ?? currentGame()?.level ?? "easy";
    const key = JSON.stringify(request);
    // Marked as mixed, because a game that begins half played says nothing about how strong the player is.
    const game = started.get(key) ?? { ...newGame({ start, scoring, hop, level }, moves), mixed: true };
    started.set(key, game);
    save(game);
    // If it could not be stored, the game page would open on some other game. Storage has said so.
    if (game.saved) location.assign("./");
  });
}
