/** Where a player's next step leads. */

import { linkTo } from "../shell/history/games.js";

/** @param {import("service").Summary} summary */
export function addressOf({ progress: { next }, last_game: lastGame }) {
  const { activity, subject } = next;
  if (activity === "review") return linkTo("review", { id: lastGame ?? "" });
  if (activity === "lesson") return `lessons#${subject}`;
  if (activity === "daily") return "puzzles#daily";
  if (activity === "puzzles") return subject ? `puzzles#theme=${subject}` : "puzzles";
  return subject ? `./#level=${subject}` : "./";
}
