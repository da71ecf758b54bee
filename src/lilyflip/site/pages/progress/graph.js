/** The strength figure, game by game, among the levels near it. */

import { find } from "../../parts/dom.js";
import { make } from "../../parts/elements.js";
import { text } from "../../shell/words.js";

const FEWEST_GAMES = 3;
const GAMES_SHOWN = 100;
const MARGIN = 60;

/**
 * @param {number[]} strengths
 * @param {Record<string, number>} landmarks
 */
export function drawGraph(strengths, landmarks) {
  const graph = find("#climb");
  graph.hidden = strengths.length < FEWEST_GAMES;
  if (graph.hidden) return;
  const shown = strengths.slice(-GAMES_SHOWN);
  const [least, most, marks] = [Math.min(...shown), Math.max(...shown), Object.values(landmarks)];
  // The next level up is always in sight.
  const top = (marks.find((mark) => mark > most) ?? most) + MARGIN;
  const bottom = Math.min(least, marks.findLast((mark) => mark <= least) ?? least) - MARGIN;
  const height = (/** @type {number} */ strength) => (100 * (top - strength)) / (top - bottom);
  const points = shown.map((strength, index) => [(100 * (index + 1)) / shown.length, height(strength)]);
  find("polyline", graph).setAttribute("points", [[0, points[0][1]], ...points].join(" "));
  graph.style.setProperty("--now", `${points[points.length - 1][1]}%`);
  graph.setAttribute(
    "aria-label",
    text("pages/progress.strength.graph", { count: shown.length, first: shown[0], last: shown.at(-1) }),
  );
  const lines = Object.entries(landmarks)
    .filter(([, mark]) => mark > bottom && mark < top)
    .map(([level, mark]) => {
      const line = make(
        "span",
        "",
        text("pages/progress.strength.mark", { level: text("pages/shared.level", { level }), mark }),
      );
      line.style.bottom = `${100 - height(mark)}%`;
      return line;
    });
  find(".landmarks", graph).replaceChildren(...lines);
}
