/** Shows how far the first start has come, or that this browser cannot run the game. */

import { find } from "../../parts/dom.js";
import { text } from "../words.js";

const WORDS = {
  downloading: "pages/shared.starting.downloading",
  stalled: "pages/shared.starting.stalled",
  waking: "pages/shared.starting.waking",
};

export const canRun = () => ["WebAssembly", "Worker", "DecompressionStream"].every((name) => name in window);

/**
 * @param {import("../../workers/worker.js").Startup} startup
 * @param {number} [share] How much of the download has come.
 */
export function showStartup(startup, share) {
  const card = find("#starting");
  card.hidden = startup === "ready" || startup === "failed";
  if (startup === "stalled") dispatchEvent(new Event("stalled"));
  if (startup === "failed") turnAway();
  else if (startup !== "ready") {
    const [label, words] = [find("#starting-words"), text(WORDS[startup])];
    // Written again, it would be read out again.
    if (label.textContent !== words) label.textContent = words;
    if (share !== undefined) find("progress", card).setAttribute("value", String(share));
  }
}
