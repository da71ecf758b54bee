/** The row of buttons under Hop's words. */

import { enable, find } from "../dom.js";
import { button, make, token } from "./elements.js";

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} [run] Without it the button is off.
 * @property {boolean} [primary]
 * @property {import("../api.js").Color} [color]
 */

let lastPressed = "";

/**
 * Buttons are reused from scene to scene, so that the keyboard's focus is not lost.
 * @param {Action[]} actions
 */
export function offer(actions) {
  const row = find("#offers");
  const hadFocus = row.contains(document.activeElement);
  while (row.children.length > actions.length) row.lastElementChild?.remove();
  while (row.children.length < actions.length) row.append(button("button", () => {}));
  for (const [index, each] of row.querySelectorAll("button").entries()) {
    const { label, run, primary = false, color } = actions[index];
    each.replaceChildren(...(color ? [token(color)] : []), make("span", "", label));
    each.classList.toggle("primary", primary);
    each.onclick = (event) => {
      // A double tap on "Try again" must not land on "Show the answer".
      if (event.detail > 1 && label !== lastPressed) return;
      lastPressed = label;
      run?.();
    };
    enable(each, Boolean(run));
  }
  if (hadFocus && !row.contains(document.activeElement)) find("button:last-child", row).focus();
}
