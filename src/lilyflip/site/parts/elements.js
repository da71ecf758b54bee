/** Makes and updates small elements. Text always goes in as text, and what has not changed is left in place. */

/**
 * @typedef {Node | string} Child
 * @typedef {{label: Child[], run: () => void, current?: boolean}} Choice
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Child} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * A message's facts, with the name in an element that is cut short if it leaves no room for the other words.
 * @template {{side: string, name?: string}} Facts
 * @param {Facts} facts
 */
export const withShortName = (facts) => ({ ...facts, name: make("bdi", "short-name", facts.name ?? "") });

/** @param {import("service").Color} color */
export function token(color) {
  const piece = make("span", "token");
  piece.dataset.color = color;
  return piece;
}

/**
 * Replaces an element's children only if they differ, so that a render does not swallow a tap that has begun.
 * @param {Element} element
 * @param {...Child} children
 */
export function setChildren(element, ...children) {
  const wanted = [...make("div", "", ...children).childNodes];
  const shown = element.childNodes;
  const isSame = wanted.length === shown.length && wanted.every((node, index) => node.isEqualNode(shown[index]));
  if (!isSame) element.replaceChildren(...wanted);
}

/**
 * Gives an element one child for each item. Children are reused, so that the keyboard's focus is not lost.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {(child: HTMLElement, item: Item) => void} draw
 */
export function fill(parent, items, tag, draw) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(make(tag, ""));
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  for (const [index, child] of children.entries()) draw(child, items[index]);
  return children;
}

/**
 * @param {Element} parent
 * @param {string} className
 * @param {Choice[]} choices
 */
export function drawButtons(parent, className, choices) {
  fill(parent, choices, "button", (button, { label, run, current }) => {
    Object.assign(button, { className, type: "button", onclick: run });
    markCurrent(button, Boolean(current));
    setChildren(button, ...label);
  });
}

/**
 * @param {Element} list
 * @param {Choice[]} choices
 */
export const drawChips = (list, choices) =>
  fill(list, choices, "li", (item, choice) => drawButtons(item, "chip", [choice]));

/**
 * @param {Element} element
 * @param {boolean} isCurrent
 */
export function markCurrent(element, isCurrent) {
  if (isCurrent) element.setAttribute("aria-current", "true");
  else element.removeAttribute("aria-current");
}
