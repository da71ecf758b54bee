/** Pair everyone: keeps the rounds up to date, and sends what the teacher decides. */

import { findDialog } from "../../parts/dialogs.js";
import { enable, find } from "../../parts/dom.js";
import { fill } from "../../parts/elements.js";
import { askGroup, GroupRefusal } from "../../shell/groups/connection.js";
import { groupWith } from "../../shell/groups/known.js";
import { pause, Tasks, Unavailable } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { dateOf, text } from "../../shell/words.js";
import { askFirst } from "./question.js";
import { drawBoards } from "./round-boards.js";
import { drawGame, openGame } from "./round-game.js";
import { drawStandings } from "./round-standings.js";
import { drawTicks, startTicks, ticked } from "./round-ticks.js";

/** @typedef {import("service").RoundsView} RoundsView */

const POLL_MS = 1000;

const polling = new Tasks();
/** @type {HTMLSelectElement[]} */
const [by, which] = [find("#round-by"), find("#round-shown")];
/** @type {HTMLInputElement} */
const teach = find("#round-teach");
/** @type {HTMLDetailsElement} */
const who = find("#round-who");
const standings = findDialog("#standings");
const report = find("#round-report");

/** @type {{group: {id: string, token: string}, signal: AbortSignal}} */
let opened;
/** @type {RoundsView | null} */
let view = null;
/** @type {string | null} An earlier round that the teacher has chosen to see. */
let wanted = null;
let [stamp, isSending] = ["", false];

/**
 * Called whenever a class is opened.
 * @param {import("../../shell/groups/known.js").Group} group
 * @param {AbortSignal} signal Aborts when the page is left, or another class is opened.
 */
export function showRound(group, signal) {
  [opened, view, wanted, stamp, isSending] = [{ group, signal }, null, null, "", false];
  find("#round").hidden = true;
  report.textContent = "";
  startTicks(group.id, draw);
  poll();
}

/** @type {(path: string, request: {method?: string, body?: object, signal: AbortSignal}) => Promise<import("service").RoundsNews>} */
const ask = (path, request) => askGroup(groupWith(opened.group.id) ?? opened.group, path, request);

function poll() {
  const own = opened;
  polling.run(async (signal) => {
    for (; !own.signal.aborted && !document.hidden; await pause(POLL_MS, signal)) {
      try {
        hear(await ask("/boards", { body: { round: wanted, stamp }, signal }));
      } catch (error) {
        // The rest of the page says that the server is away, or why the class does not open.
        if (!(error instanceof Unavailable || error instanceof GroupRefusal)) throw error;
      }
    }
  });
}

/** @param {import("service").RoundsNews} news */
function hear(news) {
  stamp = news.stamp;
  if (!news.view) return;
  const latest = news.view.rounds.at(-1);
  if (!view) [by.value, who.open] = [latest?.by ?? "strength", !latest];
  view = news.view;
  draw();
}

/**
 * Nothing is sent again by itself, since a round that came minutes late would be a surprise.
 * @typedef {(method: string, path: string, body?: object, reportIn?: HTMLElement) => Promise<boolean>} Send
 * @type {Send}
 */
async function send(method, path, body, reportIn = report) {
  if (isSending) return false;
  const { signal } = opened;
  polling.stop();
  [isSending, reportIn.textContent] = [true, ""];
  draw();
  try {
    hear(await ask(path, { method, body, signal }));
    return true;
  } catch (error) {
    if (error instanceof GroupRefusal) reportIn.textContent = text("pages/round.refused", { cause: error.message });
    else if (error instanceof Unavailable) reportIn.textContent = text("pages/round.unanswered");
    else if (!signal.aborted) throw error;
    return false;
  } finally {
    if (!signal.aborted) {
      isSending = false;
      draw();
      poll();
    }
  }
}

function draw() {
  if (!view) return;
  const { pupils, rounds, boards, shown } = view;
  find("#round").hidden = pupils.length < 2 && !shown;
  drawTicks(pupils);
  enable(find("#pair"), !isSending && ticked().length > 1);
  find("#round-games").hidden = !shown;
  fill(which, rounds, "option", (option, { id, made }) => {
    const number = rounds.findIndex((each) => each.id === id) + 1;
    const textContent = text("pages/round.which.one", { number, date: dateOf(made) });
    if (option.getAttribute("value") !== id) Object.assign(option, { value: id, textContent });
  });
  const chosen = rounds.some(({ id }) => id === wanted) ? wanted : shown;
  if (chosen && which.value !== chosen) which.value = chosen;
  const done = boards.filter(({ result }) => result).length;
  find("#round-progress").textContent = text("pages/round.progress", { done, all: boards.length });
  find("#cancel-round").hidden = shown !== rounds.at(-1)?.id;
  drawBoards(view, (number) => view && openGame(view, number, send));
  drawGame(view);
  if (standings.open) drawStandings(view, opened.group.id);
}

/** @type {(title: string, warning: string, yes: string, action: () => void) => void} The section reports how it went. */
function confirm(title, warning, yes, action) {
  function act() {
    action();
    return true;
  }
  askFirst({ title, warning, confirm: yes, act });
}

find("#pair").addEventListener("click", () => {
  if (!view || isSending) return;
  const [after, count] = [view.rounds.at(-1)?.id, view.unfinished];
  if (ticked().length < 2) {
    [who.open, report.textContent] = [true, text("pages/round.too-few")];
    return;
  }
  async function pair() {
    wanted = null;
    const request = { players: ticked(), by: by.value, teach: teach.checked, after, anyway: count > 0 };
    if (await send("POST", "/rounds", request)) who.open = false;
  }
  if (!count) return pair();
  confirm(text("pages/round.early", { count }), text("pages/round.early.warning"), text("pages/round.early.yes"), pair);
});

find("#cancel-round").addEventListener("click", () => {
  const [path, number] = [`/rounds/${view?.shown}`, view?.rounds.length];
  const [asking, warning] = [text("pages/round.cancel.sure", { number }), text("pages/round.cancel.warning")];
  confirm(asking, warning, text("pages/round.cancel.yes"), () => send("DELETE", path));
});

find("#begin-afresh").addEventListener("click", () => {
  confirm(text("pages/round.afresh.sure"), text("pages/round.afresh.warning"), text("pages/round.afresh.yes"), () => {
    standings.close();
    send("DELETE", "/rounds");
  });
});

find("#show-standings").addEventListener("click", () => {
  if (view) drawStandings(view, opened.group.id);
  if (!standings.open) standings.showModal();
});
find("#print-standings").addEventListener("click", () => print());

which.addEventListener("change", () => {
  wanted = which.value === view?.rounds.at(-1)?.id ? null : which.value;
  if (!isSending) poll();
});
listen(document, "visibilitychange", () => opened && !isSending && poll());
