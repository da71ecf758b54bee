/** Setting up a position by hand. */

import { find } from "../../parts/dom.js";
import { discsIn, draftOf, turnIn } from "./draft.js";
import { address, FRESH, show, state } from "./moving.js";

/** @typedef {import("service").GameView} GameView */

/** @param {GameView} view */
export const draftFrom = ({ discs, turn }) => draftOf(discs, turn ?? "black");

/** @param {GameView} view */
export function setUp(view) {
  show({ draft: draftFrom(view), givenUp: null }, true);
  find("[name=brush]:checked").focus();
}

/** @param {string} draft */
export function clear(draft) {
  if (Object.keys(discsIn(draft)).length) show({ draft: draftOf({}, turnIn(draft)), givenUp: address() }, true);
}

/** @param {GameView} view */
export function cancel(view) {
  const isChanged = state.draft !== draftFrom(view);
  show({ draft: undefined, givenUp: isChanged ? workInHand() : null }, isChanged);
}

/** After Clear, the position worth returning to is the one that was cleared. */
export const workInHand = () => (Object.keys(discsIn(state.draft ?? "")).length ? address() : state.givenUp);

/** @param {string} start */
export const lineFrom = (start) => ({ ...FRESH, start, scoring: state.line.scoring });
