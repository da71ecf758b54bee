/** Gathers a player's records for the service, which says what they add up to. */

import { today } from "../days.js";
import { endgamesWon } from "../endgames/progress.js";
import { linkTo, savedGame, savedGames } from "../games.js";
import { lessonsSoFar } from "../lessons/progress.js";
import { allResults, findings } from "../puzzles/progress.js";
import { gameResults } from "./results.js";

// The most that the service takes.
const RESULTS_SENT = 2000;
const IDEAS_SENT = 500;
const LESSONS_SENT = 200;
const MOST = 10 ** 6;

/** Ideas are judged from this many games, so that old faults fade. */
export const RECENT_GAMES = 10;

/** @returns {Required<Omit<import("service").ProgressRequest, "look" | "language">>} */
export function progressRequest() {
  const [results, puzzles] = [gameResults().slice(-RESULTS_SENT), allResults()];
  const judged = savedGames()
    .map(({ id }) => findings.read(id)?.ideas ?? [])
    .filter((ideas) => ideas.length);
  return {
    results: results.map(({ id, level, margin, rung, helps, reviewed, stopped }, index) => {
      const isGone = index === results.length - 1 && !savedGame(id);
      return { level, margin, rung, helps, stopped, reviewed: reviewed || isGone };
    }),
    lessons: lessonsSoFar().slice(0, LESSONS_SENT),
    puzzles: puzzles.filter(({ solved }) => solved).length,
    endgames: Math.min(endgamesWon(), MOST),
    daily: puzzles.some(({ days }) => days.includes(today())),
    ideas: judged.slice(0, RECENT_GAMES).flat().slice(0, IDEAS_SENT),
  };
}

/** @param {import("service").NextStepView} step */
export function addressOf({ activity, subject }) {
  if (activity === "review") return linkTo("review", gameResults().at(-1) ?? { id: "" });
  if (activity === "lesson") return `lessons#${subject}`;
  if (activity === "daily") return "puzzles#daily";
  if (activity === "puzzles") return subject ? `puzzles#theme=${subject}` : "puzzles";
  return subject ? `./#level=${subject}` : "./";
}
