/** A notice that is a link. */

import { make } from "../../parts/elements.js";
import { notify } from "../notices.js";

/**
 * It stays away from this page once it is closed.
 * @param {string} name
 * @param {string} words
 * @param {string} address
 */
export function offerLink(name, words, address) {
  notify("", { name, once: true });
  const link = Object.assign(make("a", "", words), { href: address });
  link.style.cssText = "display: flex; align-items: center; min-height: 40px; font-size: 1rem; font-weight: 700";
  document.querySelector(`.notice[data-name=${name}] span:empty`)?.append(link);
  return link;
}
