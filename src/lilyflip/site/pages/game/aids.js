/** Nudge and Warn me, which a newcomer does not meet until they have finished a game, or asked for them. */

import { find, setData } from "../../parts/dom.js";
import { consult, hasHistory } from "../../shell/history/consult.js";
import { currentId } from "../../shell/players/roster.js";
import { isOn, setOn } from "../../shell/storage/settings.js";
import { Tasks } from "../../shell/tasks.js";

const tasks = new Tasks();

export const hasAids = () => isOn("aids") || isOn("warn");

export function bringAids() {
  if (!isOn("aids")) setOn("aids", true);
  setData(find(".actions"), "aids", true);
}

/** The games may have been finished in another browser. */
export function showAids() {
  setData(find(".actions"), "aids", hasAids());
  if (hasAids() || !hasHistory(currentId)) return;
  tasks.run(async (signal) => {
    if ((await consult("history/progress", {}, signal)).games) bringAids();
  });
}
