/** Warnings under the masthead, about the server or storage. The latest lies on top, and none covers the board. */

import { find } from "../parts/dom.js";

const BRIEF_MS = 7000;

/** @type {Map<string, Element>} */
const shown = new Map();

addEventListener("leave", () => {
  shown.clear();
  find("#notices").replaceChildren();
});

/**
 * @param {string} words
 * @param {object} [options]
 * @param {string} [options.name] What `dismiss` knows it by.
 * @param {boolean} [options.once] Whether it stays away after it is closed.
 * @param {boolean} [options.brief] Whether it goes by itself, since it is soon out of date.
 */
export function notify(words, { name = words, once = false, brief = false } = {}) {
  const earlier = shown.get(name);
  if (earlier && (once || earlier.isConnected)) return;
  const template = /** @type {HTMLTemplateElement} */ (find("#notice"));
  const notice = find(".notice", document.importNode(template.content, true));
  find("span", notice).textContent = words;
  notice.dataset.name = name;
  find("button", notice).addEventListener("click", () => notice.remove());
  find("#notices").append(notice);
  shown.set(name, notice);
  if (brief) AbortSignal.timeout(BRIEF_MS).onabort = () => notice.remove();
}

/** @param {string} name */
export function dismiss(name) {
  shown.get(name)?.remove();
}
