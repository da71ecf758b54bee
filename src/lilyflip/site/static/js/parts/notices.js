/** Warnings at the top of the page, about the server or storage. They never cover the board. */

import { find } from "../dom.js";

/** @type {Map<string, Element>} */
const shown = new Map();

/**
 * @param {string} text
 * @param {{once?: boolean}} [options] With `once`, it does not come back after it is closed.
 */
export function notify(text, { once = false } = {}) {
  const earlier = shown.get(text);
  if (earlier && (once || earlier.isConnected)) return;
  const template = /** @type {HTMLTemplateElement} */ (find("#notice"));
  const notice = find(".notice", document.importNode(template.content, true));
  find("span", notice).textContent = text;
  find("button", notice).addEventListener("click", () => notice.remove());
  find("#notices").append(notice);
  shown.set(text, notice);
}

/** @param {string} text */
export function dismiss(text) {
  shown.get(text)?.remove();
}
