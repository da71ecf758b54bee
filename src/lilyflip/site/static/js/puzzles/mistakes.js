/** Has one of the player's games looked through for mistakes and ideas. */

import { ask } from "../api.js";
import { other } from "../games.js";
import { consult, note } from "../history/consult.js";
import { GameScores } from "../history/scores.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function lookThrough(id, signal) {
  const [card] = await consult("history/cards", { games: [id] }, signal);
  if (!card?.game.own) return;
  const { start, moves, scoring, given, own } = card.game;
  const scores = new GameScores(id);
  const request = { start, moves, scoring, given, hop: other(own), scores: scores.texts() };
  const found = await ask("puzzles/mistakes", request, signal);
  scores.add(found.scores);
  const mistakes = found.mistakes.map(({ puzzle }) => [puzzle.position, puzzle.played, puzzle.scoring]);
  const ideas = Object.fromEntries(found.ideas.map(({ idea, found, missed }) => [idea, [found, missed]]));
  note({ kind: "judge", game: id, on: moves.join(""), own, mistakes, ideas });
}
