/** Lists that are redrawn while the teacher is using them. */

import { find } from "../../parts/dom.js";

/**
 * Each item keeps its own element, so that the focus and a tap that has begun stay with it.
 * @template {{id: string}} Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {string} template
 * @param {(child: HTMLElement, item: Item) => void} draw
 */
export function fillById(parent, items, template, draw) {
  const [focused, wanted] = [document.activeElement, new Set(items.map((each) => each.id))];
  const shown = new Map([...parent.children].map((child) => [String(child.getAttribute("data-id")), child]));
  for (const [id, child] of shown) if (!wanted.has(id)) child.remove();
  const { content } = /** @type {HTMLTemplateElement} */ (find(template));
  for (const [index, item] of items.entries()) {
    const child = /** @type {HTMLElement} */ (shown.get(item.id) ?? document.importNode(content.children[0], true));
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    child.dataset.id = item.id;
    draw(child, item);
  }
  if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
  // Moving an element drops its focus. If it has gone, the table's heading takes over.
  (focused.isConnected ? focused : find("#pupils-title")).focus({ preventScroll: true });
}
