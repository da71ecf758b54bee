/** The teacher's page. */

import { find } from "../../parts/dom.js";
import { groupInAddress } from "../../shell/groups/connection.js";
import { Tasks } from "../../shell/tasks.js";
import { showRound } from "./round.js";

const tasks = new Tasks();

export function onVisit() {
  tasks.run(async (signal) => {
    const group = await groupInAddress(signal);
    find("#class").hidden = !group;
    if (group) showRound(group, signal);
  });
}
