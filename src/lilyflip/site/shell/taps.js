/**
 * The one guard against double taps. A tap covers its place for a moment, so that a second tap there presses nothing:
 * neither the same control, nor whatever takes its place, on this page or the next. A control marked `data-repeats`
 * can be tapped fast for as long as it stays as it is.
 */

import { attempt } from "./storage/storage.js";

/** @typedef {{x: number, y: number, place: string}} Tap `place` is the cover's, in CSS. */

// A young child's two taps can be well over half a second apart.
const DOUBLE_TAP_MS = 900;
// How far in pixels a second tap may stray. On the board, the next square is close by.
const [STRAY, STRAY_ON_BOARD] = [24, 8];
const CONTROLS = "a, button, label, summary, .frog, [data-square]";
const LAST_TAP = "lilyflip-tap";

let uncover = () => {};

/** @param {Element} control */
const captionOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

export function guardAgainstDoubleTaps() {
  document.addEventListener("click", watch, { capture: true });
  addEventListener("pageshow", ({ persisted }) => persisted && resume());
  resume();
}

/** The first tap may have been on the page before this one. */
function resume() {
  const tap = attempt(() => JSON.parse(sessionStorage[LAST_TAP]));
  const age = Date.now() - tap?.time;
  if (age >= 0 && age < DOUBLE_TAP_MS) guard(tap, DOUBLE_TAP_MS - age);
}

/** @param {MouseEvent} click */
function watch({ target, detail, clientX: x, clientY: y }) {
  const tapped = /** @type {Element} */ (target);
  const control = tapped.closest(CONTROLS);
  // The keyboard's clicks have no detail. A backdrop's go to its dialog.
  if (!detail || !(control || tapped.matches("dialog")) || tapped.closest(".field, select")) return;
  const box = control?.getBoundingClientRect() ?? new DOMRect(x, y);
  const stray = control?.matches("[data-square]") ? STRAY_ON_BOARD : STRAY;
  const [left, top] = [Math.min(box.left, x - stray), Math.min(box.top, y - stray)];
  const [width, height] = [Math.max(box.right, x + stray) - left, Math.max(box.bottom, y + stray) - top];
  const tap = { x, y, place: `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px` };
  attempt(() => sessionStorage.setItem(LAST_TAP, JSON.stringify({ ...tap, time: Date.now() })));
  guard(tap, DOUBLE_TAP_MS, control?.matches("[data-repeats]") ? control : undefined);
}

/**
 * @param {Tap} tap
 * @param {number} milliseconds
 * @param {Element} [repeating] The control that was tapped, if it may be tapped again at once.
 */
function guard({ x, y, place }, milliseconds, repeating) {
  uncover();
  const [end, caption] = [performance.now() + milliseconds, repeating && captionOf(repeating)];
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  cover.style.cssText = `position: fixed; z-index: 99; touch-action: manipulation; ${place}`;
  // Pressing the cover must not take the focus from where the first tap put it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());

  function keepCovered() {
    const under = document.elementFromPoint(x, y);
    if (repeating?.matches("[data-repeats]") && repeating.contains(under) && captionOf(repeating) === caption) return;
    // Nothing outside an open dialog can lie over it, and nothing inside a closed one shows.
    const home = under?.closest("dialog") ?? document.body;
    if (cover.parentNode !== home) home.append(cover);
  }
  const changes = new MutationObserver(keepCovered);
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  keepCovered();

  let frame = 0;
  uncover = () => {
    cancelAnimationFrame(frame);
    changes.disconnect();
    cover.remove();
  };
  (function uncoverInTime() {
    if (performance.now() < end) frame = requestAnimationFrame(uncoverInTime);
    else uncover();
  })();
}
