/** The opening trainer: the actions that change its state. The address names the opening, the side and the moves. */

import { ask } from "../api.js";
import { today } from "../days.js";
import { find } from "../dom.js";
import { newSeed } from "../games.js";
import { notify } from "../parts/notices.js";
import { tab } from "../storage.js";
import { fragment, replaceAddress } from "../study/address.js";
import { Display, usesKeyboard } from "../study/display.js";
import { linkTo } from "../study/link.js";
import { askWorded, followLook } from "../study/worded.js";
import { pause, Tasks } from "../tasks.js";
import { text } from "../words.js";
import { allMisses, noteMiss, notePass, setAside } from "./misses.js";
import { choices, isPlayersTurn, render } from "./render.js";

/**
 * @typedef {import("./misses.js").Miss} Miss
 * @typedef {import("./misses.js").Place} Place
 * @typedef {import("../study/worded.js").Answer<"openings/open" | "openings/try">} Reply
 *
 * @typedef {object} State
 * @property {Place} place Where the player is to move.
 * @property {Reply | null} reached The reply that led there.
 * @property {number} step The one of its steps that is on the board.
 * @property {{square: string | null, reply?: Reply} | null} tried The latest tap, and what is wrong with it. No square is "Show me".
 * @property {Miss[]} due
 */

const REPLY_MS = 950;
/** @type {Place} */
const FIRST = { opening: "tiger", color: "black", moves: [] };

const [tasks, counting] = [new Tasks(), new Tasks()];
const display = new Display(tryMove);
/** @type {State} */
const state = { place: FIRST, reached: null, step: 0, tried: null, due: [] };

const actions = {
  reveal: () => tryMove(null),
  /** A miss in this opening comes back before a new line is begun. */
  another() {
    const { opening, color } = state.place;
    const isOver = state.reached?.content.outcome === "solved";
    const miss = isOver && state.due.find((each) => each.opening === opening && each.color === color);
    open(miss || { opening, color, moves: [] });
  },
};
/** @typedef {typeof actions} Actions */

/** @param {Partial<State>} [changes] */
function update(changes) {
  render(display, Object.assign(state, changes), actions);
}

/** @param {Place | Miss} wanted */
function open(wanted) {
  const place = { opening: wanted.opening, color: wanted.color, moves: wanted.moves };
  update({ place, reached: null, tried: null });
  const task = async (/** @type {AbortSignal} */ signal) => {
    const request = { ...place, seed: newSeed(), returning: "missed" in wanted };
    await advance(await askWorded("openings/open", request, signal), signal);
  };
  tasks.run(task, () => {
    if ("missed" in wanted) setAside(wanted);
    else notify(text("pages/openings.bad-link"));
    countDue();
    if (wanted !== FIRST) open(FIRST);
  });
}

/** @type {(reached: Reply, signal: AbortSignal) => Promise<void>} */
async function advance(reached, signal) {
  const { steps, outcome } = reached.content;
  const place = { ...state.place, moves: steps[steps.length - 1].moves };
  const moves = place.moves.join("") || undefined;
  replaceAddress(linkTo("openings", { opening: place.opening, side: place.color, moves }));
  update({ place, reached, step: 0, tried: null });
  for (let step = 1; step < steps.length; step++) {
    await pause(REPLY_MS, signal);
    update({ step });
  }
  if (usesKeyboard() && outcome === "solved") find("#offers .primary").focus({ preventScroll: true });
}

/** @param {string | null} square Null asks Hop to play the move. */
function tryMove(square) {
  const { place, reached } = state;
  if (!reached || !isPlayersTurn(state)) return;
  const id = reached.content.place;
  update({ tried: { square } });
  tasks.run(async (signal) => {
    const reply = await askWorded("openings/try", { ...place, seed: newSeed(), square }, signal);
    const { outcome } = reply.content;
    const returned = state.due.find((miss) => miss.id === id);
    if (outcome === "wrong" || square === null) noteMiss(id, place);
    else if (outcome !== "illegal" && returned && tab.get("missed") !== id) notePass(returned);
    // Finding the move at the second try is no pass, even after a reload.
    if (outcome !== "illegal") tab.set("missed", outcome === "wrong" ? id : "");
    countDue();
    if (reply.content.steps.length) await advance(reply, signal);
    else update({ tried: { square, reply } });
  });
}

/** The earliest in its line comes first, since playing on from there may meet the others. */
function countDue() {
  const all = allMisses();
  counting.run(async (signal) => {
    const misses = all.map(({ id, missed, passed }) => ({ id, missed, passed }));
    const { places } = await ask("openings/due", { today: today(), misses }, signal);
    update({ due: all.filter(({ id }) => places.includes(id)).sort((a, b) => a.moves.length - b.moves.length) });
  });
}

function openAddress() {
  const [fields, latest] = [fragment(), allMisses().at(0) ?? FIRST];
  const color = (fields.get("side") ?? latest.color) === "white" ? "white" : "black";
  open({ opening: fields.get("opening") ?? latest.opening, color, moves: fields.get("moves")?.match(/..?/g) ?? [] });
}

for (const choice of Object.values(choices)) {
  choice.addEventListener("change", () => {
    location.assign(linkTo("openings", { opening: choices.opening.value, side: choices.side.value }));
  });
}
find("#missed").addEventListener("click", () => {
  if (!state.due.length) return;
  open(state.due[0]);
  scrollTo(0, 0);
});
addEventListener("hashchange", openAddress);
followLook(() => [state.reached, state.tried?.reply], update);
openAddress();
countDue();
