/** The game page's offer of the first lesson. It sits in Hop's bubble, and table.css hides it once play begins. */

import { find } from "../../parts/dom.js";
import { hasHistory } from "../../shell/history/consult.js";
import { currentId } from "../../shell/players/roster.js";

const offer = find("a", /** @type {HTMLTemplateElement} */ (find("#first-lesson")).content);

export function offerFirstLesson() {
  if (hasHistory(currentId)) offer.remove();
  else find(".bubble").append(offer);
}
