/** The theme and the difficulty that the player has chosen. The address holds them, and a form shows them. */

import { find } from "../../parts/dom.js";
import { notify } from "../../shell/notices.js";
import { text } from "../../shell/words.js";

/** @typedef {Pick<import("service").NextRequest, "theme" | "difficulty">} Choice */

/** @type {HTMLSelectElement} */
const themes = find("#choose-theme");
/** @type {HTMLSelectElement} */
const stars = find("#choose-stars");

/**
 * Puts an address's choice into the form. What the form does not offer is left out.
 * @param {URLSearchParams} fields
 * @returns {Choice}
 */
export function choiceIn(fields) {
  [themes.value, stars.value] = [fields.get("theme") ?? "", fields.get("stars") ?? ""];
  for (const select of [themes, stars].filter((each) => each.selectedIndex < 0)) {
    select.value = "";
    notify(text("pages/puzzles.bad-link.choice"));
  }
  limitStars();
  return chosen();
}

/** @returns {Choice} */
export const chosen = () => ({
  theme: /** @type {Choice["theme"]} */ (themes.value || undefined),
  difficulty: Number(stars.value) || undefined,
});

/**
 * The choice as part of an address.
 * @param {Choice} choice
 */
export const fieldsOf = ({ theme, difficulty }) => [
  ...(theme ? [`theme=${theme}`] : []),
  ...(difficulty ? [`stars=${difficulty}`] : []),
];

/**
 * Puts these first in the form.
 * @param {string[]} learned
 */
export function offerLearned(learned) {
  const [group, { value }] = [find("#learned"), themes];
  const moving = [...find("#others").querySelectorAll("option")].filter((each) => learned.includes(each.value));
  if (!moving.length) return;
  group.append(...moving);
  group.hidden = false;
  themes.value = value;
}

/** Offers only the difficulties that the theme has. */
function limitStars() {
  const offered = themes.selectedOptions[0].dataset.stars;
  for (const option of stars.options) option.disabled = Boolean(offered && !offered.includes(option.value));
  if (stars.selectedOptions[0].disabled) stars.value = "";
}

themes.addEventListener("change", limitStars);
