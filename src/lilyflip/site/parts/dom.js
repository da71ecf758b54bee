/** Small helpers for working with the page's elements. */

/**
 * An element that the template is known to contain.
 * @template {Element} [Found=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {Found}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`the page has no ${selector}`);
  return /** @type {Found} */ (element);
}

/**
 * Sets a data attribute, or removes it when there is no value.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | boolean | null | undefined} value
 */
export function setData(element, name, value) {
  if (value) element.dataset[name] = value === true ? "" : value;
  else delete element.dataset[name];
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}
