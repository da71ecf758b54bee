/** The buttons under Hop. Each names in `data-during` the moments at which it is offered. */

import { find } from "../dom.js";

/** @typedef {"playing" | "hinted" | "asking" | "warning" | "over"} Moment */

const table = find(".table");
const row = find(".actions");
/** @type {Element | null} */
let lastPressed = null;

// A button may give way to another under the finger, which the second half of a double tap must not press.
row.addEventListener(
  "click",
  (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("[data-during]");
    if (event.detail > 1 && pressed !== lastPressed) {
      event.preventDefault();
      event.stopPropagation();
    } else lastPressed = pressed;
  },
  { capture: true },
);

/** @param {Moment} moment */
export function showControls(moment) {
  if (table.dataset.moment === moment) return;
  table.dataset.moment = moment;
  const focused = row.querySelector(":focus-visible");
  for (const control of row.querySelectorAll("[data-during]")) {
    control.toggleAttribute("hidden", !control.getAttribute("data-during")?.includes(moment));
  }
  find("#teach").classList.toggle("primary", moment !== "over");
  if (moment === "warning") find("#take-back").focus();
  else if (focused?.closest("[hidden]")) find(".square[tabindex='0']").focus();
}
