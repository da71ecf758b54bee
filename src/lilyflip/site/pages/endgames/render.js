/** Draws endgame practice from its state. */

import { boardOf, drawOffers, WAITING } from "../../parts/board-page/display.js";
import { find } from "../../parts/dom.js";
import { sentences, text } from "../../shell/words.js";
import { progressAt } from "./progress.js";
import { phaseOf, viewIn } from "./state.js";

/**
 * @typedef {import("./main.js").Actions} Actions
 * @typedef {import("./state.js").State} State
 */

/** @type {HTMLSelectElement} */
export const sizes = find("#empties");
/** @type {HTMLInputElement} */
export const mixing = find("#mixed");

/**
 * @param {import("../../parts/board-page/display.js").Display} display
 * @param {State} state
 * @param {Actions} actions
 */
export function render(display, state, actions) {
  const { opened, reached, pending, reply, step } = state;
  const view = reply?.content.steps[step] ?? viewIn(state);
  drawOffers(offersOf(state, actions));
  if (!opened || !view) return display.draw({ discs: {} }, WAITING);
  /** @type {import("../../parts/board/marks.js").Marks} */
  const marks = {};
  if (pending?.square) marks[pending.square] = "pending";
  const tried = reply?.content.steps[0]?.last?.square;
  if (tried && phaseOf(state) !== "counting") marks[tried] = phaseOf(state) === "slipped" ? "wrong" : "praised";
  const legal = phaseOf(state) === "playing" ? view.legal : undefined;
  display.draw(boardOf(view, { legal, marks }), { ...speechOf(state), sources: [opened, reached, reply] });
  for (const [color, count] of Object.entries(view.score)) {
    find(`.count[data-side=${color}]`).textContent = String(count);
  }
  const { empties, mixed = false } = opened.request;
  sizes.value = String(empties);
  for (const option of sizes.options) option.disabled = Number(option.value) > opened.content.most;
  mixing.checked = mixed;
  find("#about-won").hidden = mixed;
  find("#about-mixed").hidden = !mixed;
  const facts = { count: progressAt(empties, mixed).won, empties };
  find("#won").textContent = text(mixed ? "pages/endgames.best" : "pages/endgames.won", facts);
}

/**
 * @param {State} state
 * @returns {import("../../parts/board-page/display.js").Speech}
 */
function speechOf(state) {
  const { opened, reached, pending, reply, step } = state;
  const invitation = reached ? text("pages/endgames.your-move") : (opened?.content.text ?? "");
  if (pending) return WAITING;
  if (!reply) return { words: invitation, mood: "teaching" };
  const { outcome, text: words, counts } = reply.content;
  const phase = phaseOf(state);
  if (phase === "counting" || phase === "busy") return { words: counts[step], mood: "thinking" };
  if (outcome === "illegal") return { words: sentences(words, invitation), mood: "puzzled", spoken: words };
  if (outcome === "right") return { words: sentences(words, invitation), mood: "happy" };
  return { words, mood: outcome === "solved" ? "cheering" : "puzzled" };
}

/**
 * @param {State} state
 * @param {Actions} actions
 * @returns {import("../../parts/board-page/display.js").Offer[]}
 */
function offersOf(state, actions) {
  const { opened, reply, step } = state;
  const reveal = { label: text("pages/endgames.reveal") };
  const another = { label: text("pages/endgames.another"), run: opened ? () => actions.another() : undefined };
  const takeBack = { label: text("pages/endgames.take-back"), run: actions.takeBack };
  switch (phaseOf(state)) {
    case "busy":
      return [reveal, another];
    case "playing":
      return [{ ...reveal, run: actions.reveal }, another];
    case "slipped":
      return [
        { label: text("pages/endgames.count"), run: actions.count },
        { ...takeBack, primary: true },
      ];
    case "counting": {
      const goesOn = step < (reply?.content.steps.length ?? 0) - 1;
      return [
        {
          label: text("pages/endgames.count.next"),
          repeats: true,
          run: goesOn ? actions.count : undefined,
          primary: goesOn,
        },
        { ...takeBack, primary: !goesOn },
      ];
    }
    case "won": {
      const canGrow = opened && opened.request.empties < opened.content.most;
      return [
        { label: text("pages/endgames.longer"), run: canGrow ? () => actions.another(1) : undefined },
        { ...another, primary: true },
      ];
    }
  }
}
