/** Has the server look for mistakes in the latest games against Hop, once for each, and lists those that wait. */

import { ask, Refusal } from "../api.js";
import { savedGames } from "../games.js";
import { findings, resultOf } from "./progress.js";

// A game takes the server a second or two.
const GAMES_A_VISIT = 3;

/** @type {Map<string, import("./progress.js").Findings>} Also held here, in case storage is full. */
const fresh = new Map();

/**
 * Null if the game has not been looked at as it now stands.
 * @param {import("../games.js").SavedGame} game
 */
function mistakesIn({ id, moves }) {
  const found = fresh.get(id) ?? findings.read(id);
  return found?.moves === moves.join("") ? found.mistakes : null;
}

/** Those not yet put right unaided: first the untried, from the latest game, and then the one tried longest ago. */
export function waitingMistakes() {
  const all = savedGames().flatMap((game) => mistakesIn(game) ?? []);
  const distinct = [...new Map(all.map((mistake) => [mistake.id, mistake])).values()];
  return distinct
    .filter(({ id }) => !resultOf(id)?.clean)
    .sort((a, b) => (resultOf(a.id)?.saved ?? 0) - (resultOf(b.id)?.saved ?? 0));
}

/**
 * Takes a mistake that the server will not set off the list.
 * @param {string} id
 */
export function dropMistake(id) {
  for (const game of savedGames()) {
    if (!mistakesIn(game)?.some((mistake) => mistake.id === id)) continue;
    findings.setAside(game.id);
    fresh.set(game.id, { moves: game.moves.join(""), mistakes: [] });
  }
}

/** The games against Hop that have not been looked at as they now stand. */
export const unseenGames = () => savedGames().filter((game) => game.hop && game.moves.length && !mistakesIn(game));

/** @param {() => void} onFound */
export async function lookForMistakes(onFound) {
  for (const { id, start, moves, scoring, hop } of unseenGames().slice(0, GAMES_A_VISIT)) {
    const request = ask("mistakes", { start, moves, scoring, hop }, new AbortController().signal);
    // A game that the server turns down is for My games to set aside.
    const { mistakes } = await request.catch((error) => {
      if (error instanceof Refusal) return { mistakes: [] };
      throw error;
    });
    const found = { moves: moves.join(""), mistakes };
    fresh.set(id, found);
    findings.write(id, found);
    onFound();
  }
}
