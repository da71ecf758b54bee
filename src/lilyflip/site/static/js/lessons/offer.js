/** The game page's offer of the first lesson. It sits in Hop's bubble, and game.css hides it once play begins. */

import { find } from "../dom.js";
import { savedGames } from "../games.js";
import { hasBegun } from "./progress.js";

export function offerFirstLesson() {
  if (hasBegun() || savedGames().some((game) => game.moves.length > 0)) return;
  const template = /** @type {HTMLTemplateElement} */ (find("#first-lesson"));
  find(".bubble").append(template.content);
}
