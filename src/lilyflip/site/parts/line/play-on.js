/** "Play on with Hop": leaves for the game page, with a new game that goes on from a line. */

import { beginGame, currentGame } from "../../shell/history/games.js";
import { navigate } from "../../shell/navigation.js";
import { Tasks } from "../../shell/tasks.js";
import { ask } from "../../shell/transport/api.js";

const tasks = new Tasks();

/**
 * @param {import("./link.js").Line & {level?: string}} line
 * @param {import("service").Color} hop
 */
export function playOn({ start, moves, scoring, level }, hop) {
  const place = location.href;
  tasks.run(async (signal) => {
    // Nothing is begun until the server is there to show it, nor if the player has moved on by then.
    await ask("game", { start, moves, scoring, hop }, signal);
    if (location.href !== place) return;
    const game = beginGame({ start, moves: moves.join(""), scoring, hop, level, half_played: true });
    // If it could not be stored, the game page would open on some other game. Storage has said so.
    if (currentGame() === game) navigate("./");
  });
}
