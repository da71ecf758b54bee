/** The creature that is offered beside Hop's levels. It stays when another is chosen, so that there is a way back. */

import { find } from "../../parts/dom.js";
import { text } from "../../shell/words.js";

/** @type {HTMLOptionElement} */
const option = find("#rival");
const hopsLevels = [...find("#level").querySelectorAll("option")].map((each) => each.value);

/** @param {string[]} levels The first creature among them is offered. */
export function offerRival(levels) {
  const rival = levels.find((each) => !hopsLevels.includes(each));
  if (!rival || rival === option.value) return;
  const name = text("pages/shared.level", { level: rival });
  Object.assign(option, { value: rival, textContent: name, hidden: false, disabled: false });
  find("#same-rival").hidden = false;
  find("#same-rival input").setAttribute("value", rival);
  find("#same-rival b").textContent = name;
}
