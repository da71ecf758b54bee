/** Draws the Progress page. */

import { find, setData } from "../../parts/dom.js";
import { make, setChildren } from "../../parts/elements.js";
import { Hop } from "../../parts/hop/hop.js";
import { addressOf } from "../../parts/next-step.js";
import { currentId, currentPlayer } from "../../shell/players/roster.js";
import { risk } from "../../shell/storage/safety.js";
import { unlessLeft } from "../../shell/tasks.js";
import { numeral, sentences, text } from "../../shell/words.js";
import { drawGraph } from "./graph.js";

/** @typedef {import("service").ProgressView} ProgressView */

const GAMES_TO_TELL = 3;
// A beginner has enough to go on without a report.
const GAMES_TO_REPORT = 10;

const hop = new Hop(find(".hop"));

export const doze = () => hop.doze();

export function drawName() {
  const { name } = currentPlayer();
  find("h1").textContent = name ? text("pages/progress.heading.named", { name }) : text("pages/progress.heading");
}

/** @param {import("service").ProgressSummary} summary */
export async function drawProgress(summary) {
  const { progress: view, puzzles, endgames, mixed, uncounted } = summary;
  const { next, strengths, nearest, levels, badges } = view;
  hop.say(next.text, "happy");
  Object.assign(find("#next"), { href: addressOf(next, summary.last_game), textContent: next.label, hidden: false });
  find("#cards").hidden = false;
  find("#to-report").hidden = summary.games < GAMES_TO_REPORT;

  find("#strength").textContent = nearest && numeral(strengths[strengths.length - 1]);
  find("#nearest").textContent = nearest
    ? text("pages/progress.strength.near", { level: text("pages/shared.level", { level: nearest }) })
    : text("pages/progress.strength.none");
  const isEarly = strengths.length > 0 && strengths.length < GAMES_TO_TELL;
  find("#figure summary").hidden = !isEarly;
  find("#figure").toggleAttribute("open", !isEarly);
  drawGraph(strengths, view.landmarks);

  /** @type {(heading: string, counts: number[]) => HTMLElement} */
  const row = (heading, counts) =>
    make(
      "tr",
      "",
      Object.assign(make("th", "", heading), { scope: "row" }),
      ...counts.map((count) => make("td", "", numeral(count))),
    );
  const rows = levels.map(({ level, won, drawn, lost }) =>
    row(text("pages/shared.level", { level }), [won, drawn, lost]),
  );
  if (mixed.some(Boolean)) rows.push(row(text("pages/progress.results.mixed"), mixed));
  find("#uncounted").textContent = uncounted ? text("pages/progress.results.uncounted", { count: uncounted }) : "";
  find("#results tbody").replaceChildren(...rows);
  find("#results").hidden = !rows.length;

  find("#lessons-done").textContent = text("pages/progress.done.lessons", {
    done: view.lessons_done,
    all: view.lessons,
  });
  Object.assign(find("#lessons-meter"), { max: view.lessons, value: view.lessons_done });
  find("#puzzles-done").textContent = text("pages/progress.done.puzzles", { count: puzzles });
  find("#endgames-done").textContent = text("pages/progress.done.endgames", { count: endgames });

  for (const badge of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-badge]"))) {
    const isEarned = badges.includes(badge.dataset.badge ?? "");
    setData(badge, "earned", isEarned);
    find(".visually-hidden", badge).textContent = text(
      isEarned ? "pages/progress.badges.earned" : "pages/progress.badges.ahead",
    );
  }
  const danger = await unlessLeft(risk([currentId]));
  find("#risk").textContent = text("pages/shared.risk", { risk: danger });
  find("#at-risk").hidden = ["none", "server"].includes(danger) || !badges.length;
}

/**
 * @param {ProgressView} view
 * @param {number} waiting How many games are still to be looked through.
 */
export function drawIdeas({ strong, weak }, waiting) {
  for (const [id, ideas] of Object.entries({ strong, weak })) {
    find(`#${id}`).hidden = !ideas.length;
    setChildren(find(`#${id} ul`), ...ideas.map(ideaRow));
  }
  const none = !waiting && !strong.length && !weak.length && text("pages/progress.ideas.none");
  find("#looking").textContent = sentences(
    waiting > 0 && text("pages/progress.ideas.looking", { count: waiting }),
    none,
  );
}

/** @param {import("service").IdeaView} idea */
function ideaRow({ name, found, missed, lesson, theme }) {
  /** @type {(href: string, label: string) => HTMLElement} */
  const link = (href, label) => Object.assign(make("a", "button", label), { href });
  return make(
    "li",
    "",
    make("p", "", make("b", "", name), " ", make("small", "", text("pages/progress.ideas.tally", { found, missed }))),
    link(`lessons#${lesson}`, text("pages/progress.ideas.lesson")),
    ...(theme ? [link(`puzzles#theme=${theme}`, text("pages/progress.ideas.puzzles"))] : []),
  );
}
