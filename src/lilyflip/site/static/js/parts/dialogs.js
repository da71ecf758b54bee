/** What all dialogs do alike. */

import { find } from "../dom.js";

/**
 * A dialog that its `data-close` buttons shut, as does leaving the page, so that Back does not find it open.
 * @param {string} selector
 * @returns {HTMLDialogElement}
 */
export function findDialog(selector) {
  /** @type {HTMLDialogElement} */
  const dialog = find(selector);
  for (const button of dialog.querySelectorAll("[data-close]")) button.addEventListener("click", () => dialog.close());
  addEventListener("pagehide", () => dialog.close());
  return dialog;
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
