/** Draws the opening trainer from its state. */

import { boardOf, drawOffers, WAITING } from "../../parts/board-page/display.js";
import { enable, find } from "../../parts/dom.js";
import { fill, make, setChildren } from "../../parts/elements.js";
import { exploreLink } from "../../parts/line/link.js";
import { about, text } from "../../shell/words.js";

/** @typedef {import("./main.js").State} State */

/** @type {{opening: HTMLSelectElement, side: HTMLSelectElement}} */
export const choices = { opening: find("#opening"), side: find("#side") };

const studyGroup = Object.assign(make("optgroup", ""), { label: text("pages/openings.group.studies") });

/** @param {State} state */
export const studyOf = ({ place, studies }) => studies.find(({ opening }) => opening === place.opening);

/** @param {State} state */
const hasReplied = ({ reached, step }) => step + 1 === reached?.content.steps.length;

/** @param {State} state */
export const isPlayersTurn = (state) =>
  hasReplied(state) && state.reached?.content.outcome === "right" && (!state.tried || Boolean(state.tried.reply));

/**
 * @param {import("../../parts/board-page/display.js").Display} display
 * @param {State} state
 * @param {import("./main.js").Actions} actions
 */
export function render(display, state, { reveal, another }) {
  const { reached, step, tried, due } = state;
  const isOver = hasReplied(state) && reached?.content.outcome === "solved";
  drawChoices(state);
  setChildren(find("#moves"), reached?.content.line.join(" ") ?? "");
  drawOffers([
    { label: text("pages/openings.reveal"), run: isPlayersTurn(state) ? reveal : undefined },
    { label: text(isOver ? "pages/openings.next" : "pages/openings.again"), run: another, primary: isOver },
  ]);
  setChildren(find("#missed"), text("pages/openings.missed", { count: due.length }));
  enable(find("#missed"), due.length > 0);
  find("#explore").setAttribute("href", analysisLink(state));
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

/** @param {State} state */
function drawChoices(state) {
  const [{ place, studies }, study] = [state, studyOf(state)];
  fill(studyGroup, studies, "option", (option, { opening, name }) => {
    option.setAttribute("value", opening);
    setChildren(option, name);
  });
  // Safari cannot hide part of a list.
  if (!studies.length) studyGroup.remove();
  else if (!studyGroup.parentNode) choices.opening.prepend(studyGroup);
  // In a study, either side may go first.
  const [black, white] = choices.side.options;
  setChildren(black, study ? text("pages/shared.side-name", about("black")) : text("pages/openings.your-side.first"));
  setChildren(white, study ? text("pages/shared.side-name", about("white")) : text("pages/openings.your-side.second"));
  [choices.opening.value, choices.side.value] = [place.opening, place.color];
  find("#where-to-start").hidden = Boolean(study);
  find("#membership").hidden = !study;
  Object.assign(find("#in-repertoire"), { checked: Boolean(study?.sides.includes(place.color)) });
}

/** @param {State} state */
function analysisLink(state) {
  const study = studyOf(state);
  if (study) return `explore#${study.fragment}&${new URLSearchParams({ study: study.opening.replace("study.", "") })}`;
  return exploreLink({ start: "diagonal", scoring: "tournament", moves: state.place.moves });
}
