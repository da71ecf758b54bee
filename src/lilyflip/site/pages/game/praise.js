/** Asks whether the player's move used an idea that they have lately learned. The tab counts how often Hop says so. */

import { tab } from "../../shell/storage/tab.js";
import { Tasks } from "../../shell/tasks.js";
import { askOnce } from "../../shell/transport/api.js";
import { scoresOf } from "./ahead.js";
import { gameRequest, update } from "./requests.js";
import { state } from "./state.js";

const tasks = new Tasks();

export const stopNoticing = () => tasks.stop();

/**
 * @param {string[]} moves Those before it.
 * @param {string} square
 */
export function notice(moves, square) {
  const { game, learned } = state;
  if (!game.hop || !learned?.lately.length) return;
  const [scores, name] = [scoresOf(), `noticed:${game.id}`];
  const times = Number(tab.get(name));
  const request = { ...gameRequest(), ...learned, moves, square, times, scores: scores.texts({ ply: moves.length }) };
  tasks.run(async (signal) => {
    const noticed = await askOnce("coach/notice", request, signal);
    scores.add(noticed?.scores);
    if (!noticed?.text) return;
    tab.set(name, String(times + 1));
    update({ praise: noticed.text, waiting: state.waiting });
  });
}
