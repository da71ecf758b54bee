/** The dialog that asks before a change: "Are you sure?", or for a new name. */

import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} [warning]
 * @property {{value: string, maxLength: number}} [name] What the field starts with, if there is to be one.
 * @property {string} confirm
 * @property {(complain: (words: string) => void, name: string) => unknown} act Gives something if it has worked.
 * @property {{label: string, run: () => void}} [other]
 */

const dialog = findDialog("#class-question");
const field = /** @type {HTMLInputElement} */ (find("#question-name"));

/** @param {string} words */
function complain(words) {
  find("[role=alert]", dialog).textContent = words;
}

/** @param {Question} question */
export function askFirst({ title, warning, name, confirm, act, other }) {
  find("#question-title").textContent = title;
  Object.assign(find("#question-warning"), { hidden: !warning, textContent: warning });
  Object.assign(field, { hidden: !name, disabled: !name, ...name });
  Object.assign(find("#question-other"), { hidden: !other, textContent: other?.label, onclick: other?.run });
  Object.assign(find("#question-confirm"), { textContent: confirm, className: name ? "button primary" : "button" });
  complain("");
  const form = find("form", dialog);
  let isBusy = false;
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    if ((await act(complain, field.value)) && form.onsubmit === submit) dialog.close();
    isBusy = false;
  }
  form.onsubmit = submit;
  if (!dialog.open) dialog.showModal();
  (name ? field : find("#question-cancel")).focus();
}
