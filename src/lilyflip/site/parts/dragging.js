/** A finger's drag that the page follows itself. */

/** @param {Event} move */
const keepStill = (move) => move.cancelable && move.preventDefault();

/**
 * Chromium flings after a quick drag even where `touch-action` lets nothing scroll, and drops the tap that comes next.
 * @param {PointerEvent} event Of the drag.
 */
export function claimDrag({ target, pointerType }) {
  if (pointerType === "mouse") return;
  target?.addEventListener("touchmove", keepStill, { passive: false });
  for (const end of ["touchend", "touchcancel"])
    target?.addEventListener(end, () => target.removeEventListener("touchmove", keepStill), { once: true });
}
