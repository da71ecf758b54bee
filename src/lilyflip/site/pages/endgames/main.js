/** Endgame practice: the actions that change its state. The address names the position and the moves so far. */

import { showNewBadges } from "../../parts/badges.js";
import { Display, usesKeyboard } from "../../parts/board-page/display.js";
import { askWorded, followLook } from "../../parts/board-page/rewording.js";
import { find, setData } from "../../parts/dom.js";
import { fragment, keepPlace } from "../../shell/address.js";
import { notify } from "../../shell/notices.js";
import { pause, Tasks } from "../../shell/tasks.js";
import { thisVisit } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { Drill } from "./drill.js";
import { progress, progressAt } from "./progress.js";
import { mixing, render, sizes } from "./render.js";
import { phaseOf, viewIn } from "./state.js";

/** @typedef {import("./state.js").State} State */

const REPLY_MS = 950;
const UNTOUCHED = { reached: null, pending: null, reply: null, step: 0, counting: false };

const tasks = new Tasks();
const display = new Display(pick);
const drill = new Drill(display);
/** @type {State} */
const state = { opened: null, shown: false, ...UNTOUCHED };

const actions = {
  reveal: () => tryMove(null),
  takeBack() {
    update({ reply: null, counting: false, step: 0 });
    if (usesKeyboard()) display.focusBoard();
  },
  count: () => update({ counting: true, step: state.counting ? state.step + 1 : 0 }),
  /** @param {number} [more] Empty squares. */
  another(more = 0) {
    const { empties, number, mixed } = placeOf();
    progress.note({ kind: "endgame", empties, number, mixed, won: false });
    const size = empties + more;
    // The next number is named, since the note may not have been recorded yet.
    location.assign(
      `${addressOf(size, mixed)}&number=${Math.max(progressAt(size, mixed).next, more ? 0 : number + 1)}`,
    );
  },
};
/** @typedef {typeof actions} Actions */

/** @type {(empties: number | string, mixed: boolean) => string} */
const addressOf = (empties, mixed) => `#empties=${empties}${mixed ? "&mixed=1" : ""}`;

function placeOf() {
  const { empties = 0, number = 0, mixed = false } = state.opened?.request ?? {};
  return { empties, number, mixed, moves: viewIn(state)?.moves ?? [] };
}

/** @param {Partial<State>} [changes] */
function update(changes) {
  Object.assign(state, changes);
  if (state.opened) {
    const { empties, number, mixed, moves } = placeOf();
    const played = moves.length ? `&moves=${moves.join("")}` : "";
    const address = addressOf(empties, mixed) + (phaseOf(state) === "won" ? "" : `&number=${number}${played}`);
    keepPlace(address, { shown: state.shown && Boolean(played) && phaseOf(state) !== "won" });
  }
  draw();
}

function draw() {
  if (!isDrill()) render(display, state, actions);
}

/** The address chooses between practice and the counting drill, which share the board. */
const isDrill = () => fragment().has("count");

function clear() {
  tasks.stop();
  drill.close();
  setData(find(".board-page"), "drill", isDrill());
  Object.assign(state, { opened: null, shown: false, ...UNTOUCHED });
  render(display, state, actions);
}

function followAddress() {
  const hasSwitched = isDrill() !== "drill" in find(".board-page").dataset;
  clear();
  if (hasSwitched) {
    // The link that was followed lay below the board, and is now hidden.
    scrollTo(0, 0);
    find("h1").focus({ preventScroll: true });
  }
  if (isDrill()) drill.open();
  else openAddress();
}

function openAddress() {
  const fields = fragment();
  const latest = progress.now.at(-1);
  const empties = Number(fields.get("empties") ?? latest?.empties ?? sizes.options[0].value);
  const mixed = location.hash ? fields.get("mixed") === "1" : Boolean(latest?.mixed);
  const number = Number(fields.get("number") ?? progressAt(empties, mixed).next);
  open({ empties, number, mixed, moves: fields.get("moves")?.match(/..?/g) ?? [] });
}

/** @param {{empties: number, number: number, mixed: boolean, moves: string[]}} request */
function open(request) {
  const { mixed } = request;
  const smallest = Number(sizes.options[0].value);
  const isOffered = [...sizes.options].some(({ value }) => Number(value) === request.empties);
  const isAfresh = isOffered && !request.moves.length && request.number === progressAt(request.empties, mixed).next;
  const fallBack = (/** @type {string} */ notice) => {
    notify(notice);
    const empties = isOffered && !isAfresh ? request.empties : smallest;
    if (!isAfresh || request.empties !== smallest)
      open({ empties, number: progressAt(empties, mixed).next, mixed, moves: [] });
  };
  if (!isOffered || !Number.isInteger(request.number) || request.number < 0) {
    return fallBack(text("pages/endgames.bad-link"));
  }
  update({ opened: null, shown: Boolean(history.state?.shown), ...UNTOUCHED });
  tasks.run(
    async (signal) => update({ opened: await askWorded("endgames/open", request, signal) }),
    (cause) => fallBack(isAfresh ? text("pages/endgames.refused", { cause }) : text("pages/endgames.bad-link")),
  );
}

/** @param {string} square */
function pick(square) {
  const phase = phaseOf(state);
  if (phase === "playing") tryMove(square);
  else if (phase === "slipped") actions.takeBack();
}

/** @param {string | null} square Null asks Hop to play the move. */
function tryMove(square) {
  const place = placeOf();
  if (square === null || viewIn(state)?.legal[square]) update({ pending: { square }, reply: null });
  tasks.run(async (signal) => {
    const reply = await askWorded("endgames/try", { ...place, square }, signal);
    const { outcome, steps } = reply.content;
    state.shown ||= square === null;
    if (outcome === "solved") {
      const { empties, number, mixed } = place;
      progress.note({ kind: "endgame", empties, number, mixed, won: !state.shown });
      if (!state.shown && !mixed) showNewBadges("endgame");
    }
    update({ pending: null, reply, step: 0, ...(outcome === "right" && { reached: reply }) });
    for (let step = 1; outcome !== "wrong" && step < steps.length; step++) {
      await pause(REPLY_MS, signal);
      update({ step });
    }
    if (usesKeyboard() && phaseOf(state) !== "playing") find("#offers .primary").focus({ preventScroll: true });
  });
}

for (const choice of [sizes, mixing]) {
  choice.addEventListener("change", () => location.assign(addressOf(sizes.value, mixing.checked)));
}
followLook(() => [state.opened, state.reached, state.reply], update);
progress.onNews = draw;

export async function onVisit() {
  const signal = thisVisit();
  clear();
  await progress.open();
  addEventListener("hashchange", followAddress, { signal });
  followAddress();
}
