/** The opening trainer: the actions that change its state. The address names the opening, the side and the moves. */

import { usesKeyboard } from "../../parts/board-page/display.js";
import { askWorded, followLook } from "../../parts/board-page/rewording.js";
import { TurnableDisplay } from "../../parts/board-view/view.js";
import { find } from "../../parts/dom.js";
import { linkTo, viewFields } from "../../parts/line/link.js";
import { fragment, keepPlace } from "../../shell/address.js";
import { Watch } from "../../shell/history/watch.js";
import { navigate } from "../../shell/navigation.js";
import { notify } from "../../shell/notices.js";
import { tab } from "../../shell/storage/tab.js";
import { pause, Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { choices, isPlayersTurn, render, studyOf } from "./render.js";

/**
 * @typedef {import("service").OpeningPlace} Place
 * @typedef {import("../../parts/board-page/rewording.js").Answer<"openings/open" | "openings/try">} Reply
 *
 * @typedef {object} State
 * @property {Place} place Where the player is to move.
 * @property {Reply | null} reached The reply that led there.
 * @property {number} step The one of its steps that is on the board.
 * @property {{square: string | null, reply?: Reply} | null} tried The latest tap, and what is wrong with it. No square is "Show me".
 * @property {Place[]} due
 * @property {import("service").StudyToDrill[]} studies
 */

const REPLY_MS = 950;
/** @type {Place} */
const FIRST = { opening: "tiger", color: "black", moves: [] };

const tasks = new Tasks();
const misses = new Watch("history/openings", { due: [], latest: null, studies: [] });
const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
const display = new TurnableDisplay(tryMove, update);
/** @type {State} */
const state = { place: FIRST, reached: null, step: 0, tried: null, due: [], studies: [] };
/** @type {Promise<void>} The misses and the studies are known. */
let counted;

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

/** @param {Place} wanted */
function open(wanted) {
  const place = { opening: wanted.opening, color: wanted.color, moves: wanted.moves };
  const isReturning = state.due.includes(wanted);
  update({ place, reached: null, tried: null });
  const task = async (/** @type {AbortSignal} */ signal) => {
    if (place.opening.startsWith("study.")) await counted;
    const request = { ...place, study: studyOf(state)?.fragment, seed: newSeed(), returning: isReturning };
    await advance(await askWorded("openings/open", request, signal), signal);
  };
  tasks.run(task, () => {
    notify(text("pages/openings.bad-link"));
    if (wanted !== FIRST) open(FIRST);
  });
}

/** @type {(reached: Reply, signal: AbortSignal) => Promise<void>} */
async function advance(reached, signal) {
  const { steps, outcome } = reached.content;
  const place = { ...state.place, moves: steps[steps.length - 1].moves };
  const moves = place.moves.join("") || undefined;
  keepPlace(linkTo("openings", { opening: place.opening, side: place.color, moves, ...viewFields() }));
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
    // A line goes on in the study as it began, even if another tab has changed that.
    const { study } = reached.request;
    const reply = await askWorded("openings/try", { ...place, study, seed: newSeed(), square }, signal);
    const { outcome } = reply.content;
    if (outcome !== "illegal") {
      // A wrong try is remembered across a reload.
      const found = tab.get("missed") === id ? "found-again" : "found";
      const result = outcome === "wrong" ? "wrong" : square === null ? "shown" : found;
      misses.note({ kind: "opening", ...place, moves: place.moves.join(""), place: id, result });
      tab.set("missed", outcome === "wrong" ? id : "");
    }
    if (reply.content.steps.length) await advance(reply, signal);
    else update({ tried: { square, reply } });
  });
}

function openAddress() {
  const [fields, latest] = [fragment(), misses.now.latest ?? FIRST];
  const opening = fields.get("opening") ?? latest.opening;
  const sides = state.studies.find((each) => each.opening === opening)?.sides ?? [];
  const color = (fields.get("side") ?? (sides.length === 1 ? sides[0] : latest.color)) === "white" ? "white" : "black";
  open({ opening, color, moves: fields.get("moves")?.match(/..?/g) ?? [] });
}

for (const choice of Object.values(choices)) {
  choice.addEventListener("change", () => {
    navigate(linkTo("openings", { opening: choices.opening.value, side: choices.side.value, ...viewFields() }));
  });
}
find("#missed").addEventListener("click", () => {
  if (!state.due.length) return;
  open(state.due[0]);
  scrollTo(0, 0);
});
find("#in-repertoire").addEventListener("change", (event) => {
  const { opening, color } = state.place;
  misses.note({ kind: "repertoire", opening, color, is_in: /** @type {HTMLInputElement} */ (event.target).checked });
});
listen(window, "hashchange", openAddress);
followLook(() => [state.reached, state.tried?.reply], update);
misses.onNews = () => update({ due: misses.now.due, studies: misses.now.studies });

export async function onVisit() {
  update({ reached: null, step: 0, tried: null });
  counted = misses.open();
  if (!fragment().has("opening") || !fragment().has("side")) await counted;
  openAddress();
}
