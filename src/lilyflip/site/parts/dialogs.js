/** What all dialogs do alike. */

import { find } from "./dom.js";

/** @type {(selector: string) => HTMLDialogElement} */
export const findDialog = (selector) => find(selector);

/** A dialog's `data-close` buttons shut it, as does leaving the page, so that Back does not find it open. */
export function closeDialogs() {
  document.addEventListener("click", ({ target }) => {
    /** @type {Element} */ (target).closest("[data-close]")?.closest("dialog")?.close();
  });
  addEventListener("leave", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  });
}

/**
 * For a dialog in which nothing can be lost.
 * @param {HTMLDialogElement} dialog
 */
export function closeOnTapOutside(dialog) {
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (x < left || x > right || y < top || y > bottom)) dialog.close();
  });
}
