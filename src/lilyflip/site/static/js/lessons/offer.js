/** The game page's offer of the first lesson. It sits in Hop's bubble, and game.css hides it once play begins. */

import { find } from "../dom.js";
import { hasHistory } from "../history/consult.js";
import { currentId } from "../players/roster.js";

export function offerFirstLesson() {
  if (hasHistory(currentId)) return;
  const template = /** @type {HTMLTemplateElement} */ (find("#first-lesson"));
  find(".bubble").append(template.content);
}
