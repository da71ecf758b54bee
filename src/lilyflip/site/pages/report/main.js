/** The report on a player's games. It has them looked through meanwhile, and is drawn again as each comes in. */

import { lookThrough } from "../../parts/mistakes.js";
import { consult } from "../../shell/history/consult.js";
import { Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { doze, drawReport } from "./render.js";

// The scores of any more would push out those of the games that are most likely to be reviewed.
const GAMES_WITH_SCORES = 10;

const [asking, looking] = [new Tasks(), new Tasks()];
let isLooking = false;

/** @param {AbortSignal} signal */
async function refresh(signal) {
  const soFar = await consult("history/report", {}, signal, { onAway: doze });
  drawReport(soFar);
  return soFar;
}

/**
 * @param {import("service").ReportSoFar} soFar
 * @param {AbortSignal} signal
 */
async function lookThroughAll({ report, unseen }, signal) {
  for (const looked = new Set(); ; { report, unseen } = await refresh(signal)) {
    // A tab in the background works from the other end, so that two do not search the same games.
    const game = unseen.filter((each) => !looked.has(each)).at(document.hidden ? -1 : 0);
    if (!game) return;
    await lookThrough(game, signal, report.games < GAMES_WITH_SCORES);
    looked.add(game);
  }
}

/** @param {boolean} [isArriving] */
function load(isArriving) {
  asking.run(async (signal) => {
    const part = isArriving ? document.getElementById(location.hash.slice(1)) : null;
    const wasHidden = part?.hidden;
    const soFar = await refresh(signal);
    if (wasHidden) part?.scrollIntoView();
    if (isLooking) return;
    isLooking = true;
    await looking.run((longer) => lookThroughAll(soFar, longer));
    isLooking = false;
  });
}

listen(document, "lookchange", () => load());
listen(document, "historychange", () => load());

export function onVisit() {
  isLooking = false;
  load(true);
}
