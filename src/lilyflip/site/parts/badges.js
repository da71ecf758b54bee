/** Shows a badge as it is earned. */

import { consult } from "../shell/history/consult.js";
import { notify } from "../shell/notices.js";
import { pause, Tasks } from "../shell/tasks.js";
import { sentences } from "../shell/words.js";

// The notice lies over the scoreboard, so the result has its moment first.
const AFTER_GAME_MS = 2000;

const tasks = new Tasks();

/** @param {import("service").BadgesRequest["after"]} after */
export function showNewBadges(after) {
  tasks.run(async (signal) => {
    const badges = await consult("history/badges", { after }, signal);
    const names = Object.keys(badges);
    if (!names.length) return;
    if (after === "game") await pause(AFTER_GAME_MS, signal);
    notify(sentences(...Object.values(badges)), { name: `badge ${names.at(-1)}`, once: true, brief: true });
  });
}
