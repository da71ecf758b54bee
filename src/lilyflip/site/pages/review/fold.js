/** The fold that holds the graph, the figures and every move. The tab remembers how it was left in each game. */

import { find } from "../../parts/dom.js";
import { tab } from "../../shell/storage/tab.js";
import { sideOf, stopsOf } from "./state.js";

/** @typedef {import("./state.js").Review} Review */

/** @type {HTMLDetailsElement} */
const fold = find("#fold");
const OPEN = "open";
let isDrawnOpen = false;

/** @param {Review} review */
const keyOf = ({ savedAs, game }) => `fold:${savedAs ?? game.start + game.moves.join("")}`;

/**
 * It is shut at one place only, so that an address of another move can still open it.
 * @param {Review} review
 */
const shutHere = ({ place }) => `shut at ${place.at ?? "summary"}`;

/** @param {Review} review */
export const rememberFold = (review) => tab.set(keyOf(review), review.isUnfolded ? OPEN : shutHere(review));

/**
 * Whether it is open on arriving at an address. At a move, that may not be known until the moments are.
 * @param {Review} review
 */
export function arrivesUnfolded(review) {
  const [left, { at }] = [tab.get(keyOf(review)), review.place];
  if (left === OPEN) return true;
  if (left === shutHere(review) || at === undefined) return false;
  return sideOf(review) && !review.summaries ? undefined : !stopsOf(review).includes(at);
}

/**
 * Only a change is drawn: the browser reports the reader's own press late, and a render before then must not undo it.
 * @param {boolean} isOpen
 */
export function drawFold(isOpen) {
  if (isOpen !== isDrawnOpen) fold.open = isOpen;
  isDrawnOpen = isOpen;
}

/** @param {(isOpen: boolean) => void} onToggle Called for the reader's changes alone. */
export function listenToFold(onToggle) {
  fold.addEventListener("toggle", () => {
    if (fold.open === isDrawnOpen) return;
    onToggle(fold.open);
    // On a phone it opens below the screen.
    if (fold.open) find("#graph").scrollIntoView({ block: "nearest" });
  });
}
