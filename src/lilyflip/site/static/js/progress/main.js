/** The Progress page. It looks through the latest games meanwhile, and redraws the ideas as each comes in. */

import { ask } from "../api.js";
import { savedGames } from "../games.js";
import { currentLook } from "../look.js";
import { currentId } from "../players/roster.js";
import { canBeJudged, lookThrough } from "../puzzles/mistakes.js";
import { findings } from "../puzzles/progress.js";
import { recordsLoaded } from "../storage.js";
import { Tasks } from "../tasks.js";
import { doze, drawIdeas, drawName, drawProgress } from "./render.js";
import { catchUpResults } from "./results.js";
import { progressRequest, RECENT_GAMES } from "./summary.js";

await recordsLoaded;

const tasks = new Tasks();

/** @param {import("../games.js").SavedGame} game */
function isUnseen({ id, moves }) {
  const found = findings.read(id);
  return !found?.ideas || found.moves !== moves.join("");
}

function load() {
  drawName();
  tasks.run(async (signal) => {
    const summarise = () => ask("progress", { ...progressRequest(), look: currentLook() }, signal, doze);
    await catchUpResults(currentId, signal);
    const unseen = savedGames().filter(canBeJudged).slice(0, RECENT_GAMES).filter(isUnseen);
    const view = await summarise();
    drawProgress(view, progressRequest());
    drawIdeas(view, unseen.length);
    for (const [index, game] of unseen.entries()) {
      await lookThrough(game, signal);
      drawIdeas(await summarise(), unseen.length - index - 1);
    }
  });
}

document.addEventListener("lookchange", load);
document.addEventListener("playerschange", drawName);
addEventListener("pageshow", ({ persisted }) => persisted && load());
load();
