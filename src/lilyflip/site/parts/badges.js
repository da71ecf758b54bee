/** Shows a badge as it is earned. */

import { consult } from "../shell/history/consult.js";
import { notify } from "../shell/notices.js";
import { Tasks } from "../shell/tasks.js";

const tasks = new Tasks();

/** @param {import("service").BadgesRequest["after"]} after */
export function showNewBadges(after) {
  tasks.run(async (signal) => {
    const badges = await consult("history/badges", { after }, signal);
    const latest = Object.keys(badges).at(-1);
    if (latest) notify(badges[latest], { name: `badge ${latest}`, once: true, brief: true });
  });
}
