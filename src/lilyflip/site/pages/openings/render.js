/** Draws the opening trainer from its state. */

import { enable, find } from "../../parts/dom.js";
import { setChildren } from "../../parts/elements.js";
import { boardOf, drawOffers, WAITING } from "../../parts/study/display.js";
import { exploreLink } from "../../parts/study/link.js";
import { text } from "../../shell/words.js";

/** @typedef {import("./main.js").State} State */

/** @type {{opening: HTMLSelectElement, side: HTMLSelectElement}} */
export const choices = { opening: find("#opening"), side: find("#side") };

/** @param {State} state */
const hasReplied = ({ reached, step }) => step + 1 === reached?.content.steps.length;

/** @param {State} state */
export const isPlayersTurn = (state) =>
  hasReplied(state) && state.reached?.content.outcome === "right" && (!state.tried || Boolean(state.tried.reply));

/**
 * @param {import("../../parts/study/display.js").Display} display
 * @param {State} state
 * @param {import("./main.js").Actions} actions
 */
export function render(display, state, { reveal, another }) {
  const { place, reached, step, tried, due } = state;
  const isOver = hasReplied(state) && reached?.content.outcome === "solved";
  [choices.opening.value, choices.side.value] = [place.opening, place.color];
  setChildren(find("#moves"), reached?.content.line.join(" ") ?? "");
  drawOffers([
    { label: text("pages/openings.reveal"), run: isPlayersTurn(state) ? reveal : undefined },
    { label: text(isOver ? "pages/openings.next" : "pages/openings.again"), run: another, primary: isOver },
  ]);
  setChildren(find("#missed"), text("pages/openings.missed", { count: due.length }));
  enable(find("#missed"), due.length > 0);
  find("#explore").setAttribute("href", exploreLink({ start: "diagonal", scoring: "tournament", moves: place.moves }));
  if (!reached) return display.draw({ discs: {} }, WAITING);
  const [view, fault] = [reached.content.steps[step], tried?.reply];
  /** @type {import("../../parts/board/marks.js").Marks} */
  const marks = tried?.square ? { [tried.square]: fault ? "wrong" : "pending" } : {};
  const board = boardOf(view, {
    legal: isPlayersTurn(state) ? view.legal : undefined,
    marks,
    drawing: fault?.content.drawing,
  });
  if (fault) display.draw(board, { words: fault.content.text, mood: "puzzled", sources: [fault] });
  else if (tried || !hasReplied(state)) display.draw(board, WAITING);
  else display.draw(board, { words: reached.content.text, mood: isOver ? "cheering" : "teaching", sources: [reached] });
}
