/** The Progress page. It looks through the latest games meanwhile, and redraws the ideas as each comes in. */

import { lookThrough } from "../../parts/mistakes.js";
import { consult } from "../../shell/history/consult.js";
import { Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { doze, drawIdeas, drawName, drawProgress } from "./render.js";

const tasks = new Tasks();

function load() {
  drawName();
  tasks.run(async (signal) => {
    const summarise = () => consult("history/progress", {}, signal, { onAway: doze });
    const summary = await summarise();
    const { unseen } = summary;
    drawProgress(summary);
    drawIdeas(summary.progress, unseen.length);
    for (const [index, game] of unseen.entries()) {
      await lookThrough(game, signal);
      drawIdeas((await summarise()).progress, unseen.length - index - 1);
    }
  });
}

listen(document, "lookchange", load);
listen(document, "historychange", load);
listen(document, "playerschange", drawName);

export const onVisit = load;
