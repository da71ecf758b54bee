/** Drawing on the board with a mouse, a finger or the keyboard. */

import { find } from "../../parts/dom.js";
import { claimDrag } from "../../parts/dragging.js";
import { listen } from "../../shell/visit.js";
import { draw, state, update } from "./moving.js";

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];

const grid = find(".water");
/** @type {{id: number, isSecondTap: boolean} | undefined} The press that is drawing. Other fingers are ignored. */
let press;
/** Whether the latest press drew, so that its click and its menu are not wanted. */
let hasDrawn = false;

const canDraw = () => Boolean(state.scores && state.boards && !state.draft && !state.pending);

/** @param {EventTarget | null} target */
const squareOf = (target) => (target instanceof HTMLElement ? target.dataset.square : undefined);

/**
 * It looks through the guard against double taps, which covers a square that has just been played or marked.
 * @param {PointerEvent} event
 */
const squareUnder = ({ clientX, clientY }) => document.elementsFromPoint(clientX, clientY).map(squareOf).find(Boolean);

function lift() {
  press = undefined;
  if (state.stroke) update({ stroke: null });
}

/** @param {string | undefined} to Off the board, the stroke is held back. */
function stretch(to) {
  if (state.stroke && state.stroke.to !== to) update({ stroke: { ...state.stroke, to } });
}

/** @param {PointerEvent} event */
function begin(event) {
  if (press && !event.isPrimary) return;
  const isCovered = /** @type {Element} */ (event.target).matches(".tap-cover");
  const from = isCovered ? squareUnder(event) : squareOf(event.target);
  const isPen = event.button === RIGHT_BUTTON || (event.button === MAIN_BUTTON && state.isDrawing);
  hasDrawn = Boolean(from && isPen && canDraw());
  if (!from || !hasDrawn) return lift();
  press = { id: event.pointerId, isSecondTap: isCovered && event.button === MAIN_BUTTON };
  claimDrag(event);
  update({ stroke: { from, to: from } });
}

/** @param {PointerEvent} event */
function end(event) {
  if (event.pointerId !== press?.id) return;
  const [from, to, { isSecondTap }] = [state.stroke?.from, squareUnder(event), press];
  lift();
  if (from && to && !(isSecondTap && from === to)) draw(from, to);
}

/**
 * Shift with Enter begins an arrow. The next square that is picked ends it.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const from = squareOf(event.target);
  if (!from || event.key !== "Enter" || !event.shiftKey || state.stroke || !canDraw()) return;
  event.stopPropagation();
  if (!event.repeat) update({ stroke: { from, to: from } });
}

export function listenToPen() {
  listen(document, "pointerdown", begin);
  listen(document, "pointermove", (event) => event.pointerId === press?.id && stretch(squareUnder(event)));
  listen(document, "pointerup", end);
  listen(document, "pointercancel", (event) => event.pointerId === press?.id && lift());
  listen(document, "contextmenu", (event) => hasDrawn && event.preventDefault());
  listen(document, "keydown", (event) => {
    hasDrawn = false;
    if (event.key === "Escape") lift();
  });
  // A screen reader's click has no detail, and no press before it.
  grid.addEventListener("click", (event) => hasDrawn && event.detail && event.stopPropagation(), { capture: true });
  grid.addEventListener("keydown", onKey, { capture: true });
  grid.addEventListener("focusin", (event) => press || stretch(squareOf(event.target)));
  grid.addEventListener("focusout", (event) => press || squareOf(event.relatedTarget) || lift());
}
