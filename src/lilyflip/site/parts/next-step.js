/** Where a player's next step leads. */

import { linkTo } from "../shell/history/games.js";

/**
 * @param {{activity: import("service").Activity, subject: string | null}} step
 * @param {string | null} [lastGame]
 */
export function addressOf({ activity, subject }, lastGame) {
  if (activity === "review") return linkTo("review", { id: lastGame ?? "" });
  if (activity === "lesson") return `lessons#${subject}`;
  if (activity === "work") {
    const [kind, name] = String(subject).split(".");
    return { lesson: `lessons#${name}&set=1`, opponent: `./#level=${name}` }[kind] ?? `puzzles#work=${subject}`;
  }
  if (activity === "daily") return "puzzles#daily";
  return activity === "puzzles" ? `puzzles#theme=${subject}&path=1` : `./#level=${subject}`;
}
