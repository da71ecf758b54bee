/**
 * Guards against double taps. When a tapped control gives way to something else, such as "Keep my move" to "Undo",
 * its place is covered for a moment, so that the second tap presses nothing. A control that stays can be tapped fast.
 */

// A young child's two taps can be well over half a second apart.
export const DOUBLE_TAP_MS = 900;
const CONTROLS = "a, button, label, [data-square]";

/** @param {Element} control */
const captionOf = (control) => control.getAttribute("aria-label") ?? control.textContent;

export function guardAgainstDoubleTaps() {
  document.addEventListener("click", watch, { capture: true });
}

/** @param {MouseEvent} tap */
function watch({ target, detail, clientX, clientY }) {
  const control = /** @type {Element} */ (target).closest(CONTROLS);
  // The keyboard's clicks have no detail.
  if (!control || !detail) return;
  const [caption, place, end] = [
    captionOf(control),
    control.getBoundingClientRect(),
    performance.now() + DOUBLE_TAP_MS,
  ];
  const cover = document.createElement("div");
  cover.className = "tap-cover";
  cover.style.cssText = `position: fixed; z-index: 99; inset: ${place.top}px auto auto ${place.left}px;
    width: ${place.width}px; height: ${place.height}px; touch-action: manipulation`;
  // Pressing the cover must not take the focus from where the first tap put it.
  cover.addEventListener("mousedown", (event) => event.preventDefault());

  const changes = new MutationObserver(() => {
    if (control.contains(document.elementFromPoint(clientX, clientY)) && captionOf(control) === caption) return;
    changes.disconnect();
    // Nothing outside an open dialog can lie over it.
    (document.querySelector("dialog[open]") ?? document.body).append(cover);
  });
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });

  (function uncoverInTime() {
    if (performance.now() < end) return requestAnimationFrame(uncoverInTime);
    changes.disconnect();
    cover.remove();
  })();
}
