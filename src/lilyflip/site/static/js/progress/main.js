/** The Progress page. It looks through the latest games meanwhile, and redraws the ideas as each comes in. */

import { consult } from "../history/consult.js";
import { lookThrough } from "../puzzles/mistakes.js";
import { Tasks } from "../tasks.js";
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

document.addEventListener("lookchange", load);
document.addEventListener("playerschange", drawName);
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();
