/** Draws the report. */

import { find, setData } from "../../parts/dom.js";
import { fill, make, setChildren } from "../../parts/elements.js";
import { Hop } from "../../parts/hop/hop.js";
import { sentences, text } from "../../shell/words.js";

const LINES_AT_FIRST = 5;

const hop = new Hop(find(".hop"));
const sections = [...find("#rankings").querySelectorAll("section")];
/** The sections that show all of their lines. */
const unfolded = new Set();

export const doze = () => hop.doze();

/** @param {import("service").ReportSoFar} soFar */
export function drawReport({ report, unseen: { length: waiting } }) {
  const advice = report.mistakes > 0 && text("pages/report.choose");
  // Figures that change with every game are not read out each time.
  if (waiting) hop.say(text("pages/report.filling"), "thinking");
  else hop.say(report.games ? sentences(report.text, advice) : text("pages/report.none"), "teaching");
  find("#looking").hidden = !waiting;
  find("#looking span").textContent = text("pages/report.looked", { done: report.games, all: report.games + waiting });
  Object.assign(find("#looking progress"), { max: report.games + waiting || 1, value: report.games });
  find("#covers").hidden = false;
  for (const section of sections) {
    const ranking = report.rankings.find(({ by }) => section.id === `by-${by}`);
    section.hidden = !ranking;
    if (ranking) drawRanking(section, ranking);
  }
}

/**
 * @param {HTMLElement} section
 * @param {import("service").Ranking} ranking
 */
function drawRanking(section, ranking) {
  const { title, unit, note, lines } = ranking;
  const shown = unfolded.has(section) ? lines : lines.slice(0, LINES_AT_FIRST);
  const most = Math.max(1, ...lines.map((line) => line.per_game));
  setChildren(find("h2", section), title);
  setChildren(find(".unit", section), unit);
  setChildren(find(".remark", section), note ?? "");
  fill(find("ol", section), shown, "li", (item, line) => drawLine(item, line, most));
  const more = find("button", section);
  more.hidden = shown.length === lines.length;
  more.onclick = () => {
    unfolded.add(section);
    drawRanking(section, ranking);
    section.querySelectorAll("a")[LINES_AT_FIRST].focus();
  };
}

/**
 * @param {HTMLElement} item
 * @param {import("service").ReportLine} line
 * @param {number} most What a whole bar stands for.
 */
function drawLine(item, line, most) {
  const link = item.querySelector("a") ?? item.appendChild(make("a", ""));
  if (line.mistakes) link.href = `puzzles#report=${line.id}`;
  else link.removeAttribute("href");
  setData(link, "thin", line.few_games);
  link.style.setProperty("--share", `${(100 * line.per_game) / most}%`);
  const [name, figure] = [make("b", "", line.name), make("strong", "", line.figure)];
  setChildren(link, name, " ", figure, make("span", "bar"), " ", make("small", "", line.detail));
}
