/** The page Learn: the path, with what is done and what is next. */

import { find, setData } from "../../parts/dom.js";
import { make, setChildren } from "../../parts/elements.js";
import { Hop } from "../../parts/hop/hop.js";
import { addressOf } from "../../parts/next-step.js";
import { consult } from "../../shell/history/consult.js";
import { Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { drawWork, takeWork } from "./work.js";

const tasks = new Tasks();
const hop = new Hop(find(".hop"));

// The steps lead somewhere even before the history is read.
for (const link of find("#stops").querySelectorAll("a")) {
  link.href = addressOf(/** @type {Parameters<typeof addressOf>[0]} */ ({ ...link.dataset }));
}

function load() {
  if (document.hidden) return;
  tasks.run(async (signal) => {
    const path = await consult("history/path", {}, signal, { onAway: () => hop.doze() });
    const { stops, here, next } = path;
    drawWork(path);
    hop.say(next.text, "happy");
    Object.assign(find("#next"), { href: addressOf(next), textContent: next.label, hidden: false });
    for (const stop of stops) drawStop(stop, stop.opponent === here);
  });
}

/**
 * @param {import("service").StopView} stop
 * @param {boolean} isHere
 */
function drawStop({ opponent, steps, is_beaten: isBeaten }, isHere) {
  const card = find(`[data-stop="${opponent}"]`);
  const isWon = Boolean(steps.at(-1)?.done);
  if (isHere !== card.hasAttribute("data-here")) card.toggleAttribute("open", isHere);
  setData(card, "here", isHere);
  setData(card, "beaten", isBeaten);
  const standing = isBeaten ? "pages/path.stop.beaten" : "pages/path.stop.helped";
  setChildren(find(".standing", card), isWon ? text(standing) : "");
  for (const [index, link] of card.querySelectorAll("a").entries()) {
    const { done, needs, is_next: isNext } = steps[index];
    setData(link, "done", done === needs);
    setData(link, "next", isNext);
    const soFar = done ? text("pages/path.step.count", { done, all: needs }) : isNext && text("pages/path.step.next");
    const finished = make("span", "visually-hidden", text("pages/path.step.done"));
    setChildren(find("small", link), done === needs ? finished : soFar || "");
  }
}

listen(document, "visibilitychange", load);
listen(document, "historychange", load);
listen(window, "hashchange", () => takeWork(load));

export function onVisit() {
  load();
  takeWork(load);
}
