/** Makes the small elements that the review and the analysis board list. Text always goes in as text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {() => void} onClick
 * @param {...(Node | string)} children
 */
export function button(className, onClick, ...children) {
  return Object.assign(make("button", className, ...children), { type: "button", onclick: onClick });
}

/** @param {import("../api.js").Color} color */
export function token(color) {
  const piece = make("span", "token");
  piece.dataset.color = color;
  return piece;
}

/**
 * Marks one of several buttons as the current one.
 * @param {Iterable<Element>} buttons
 * @param {number} index
 */
export function markCurrent(buttons, index) {
  for (const [place, each] of [...buttons].entries()) each.ariaCurrent = place === index ? "true" : null;
}
