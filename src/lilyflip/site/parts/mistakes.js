/** Has one of the player's games looked through for mistakes and ideas. */

import { consult, note } from "../shell/history/consult.js";
import { other } from "../shell/history/games.js";
import { askLearned } from "../shell/history/knowledge.js";
import { GameScores } from "../shell/history/scores.js";
import { ask } from "../shell/transport/api.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {boolean} [keepsScores] They save a review of the game half of its search.
 */
export async function lookThrough(id, signal, keepsScores = true) {
  const [card] = await consult("history/cards", { games: [id] }, signal);
  if (!card?.game.own) return;
  const { start, moves, scoring, given, own } = card.game;
  const { knows } = await askLearned(signal);
  const scores = new GameScores(id);
  const request = { start, moves, scoring, given, hop: other(own), knows, scores: scores.texts() };
  const found = await ask("puzzles/mistakes", request, signal);
  if (keepsScores) scores.add(found.scores);
  const mistakes = found.mistakes.map(({ puzzle }) => [puzzle.position, puzzle.played, puzzle.scoring]);
  const ideas = Object.fromEntries(found.ideas.map(({ idea, found, missed }) => [idea, [found, missed]]));
  note({ kind: "judge", game: id, on: moves.join(""), own, mistakes, ideas, costs: found.costs });
}
