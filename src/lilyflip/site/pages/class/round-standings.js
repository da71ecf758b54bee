/** Draws the standings, in tables side by side so that a whole class fits on a projector. */

import { find } from "../../parts/dom.js";
import { make, setChildren } from "../../parts/elements.js";
import { groupWith } from "../../shell/groups/known.js";
import { animalOf } from "../../shell/players/chooser.js";
import { nameOf } from "../../shell/players/roster.js";
import { numeral, text } from "../../shell/words.js";

const MOST_IN_ONE_TABLE = 10;

/** @type {(view: import("service").RoundsView, group: string) => void} */
export function drawStandings({ standings, pupils, rounds }, group) {
  const facts = { name: groupWith(group)?.name ?? "", number: rounds.length };
  find("#standings-title").textContent = text("pages/round.standings.title", facts);
  const rows = standings.flatMap(({ player, place, points, games, tie_break: tieBreak }) => {
    const pupil = pupils.find(({ id }) => id === player);
    if (!pupil) return [];
    const name = make("th", "", make("span", "", animalOf(pupil), make("bdi", "", nameOf(pupil))));
    const [first, ...others] = [place, points, games, tieBreak].map((figure) => make("td", "", numeral(figure)));
    return make("tr", "", first, Object.assign(name, { scope: "row" }), ...others);
  });
  const half = rows.length > MOST_IN_ONE_TABLE ? Math.ceil(rows.length / 2) : rows.length;
  /** @type {HTMLTemplateElement} */
  const template = find("#standings template");
  const tables = [rows.slice(0, half), rows.slice(half)].flatMap((part) => {
    const table = find("table", document.importNode(template.content, true));
    find("tbody", table).append(...part);
    return part.length ? table : [];
  });
  find("#standings-tables").style.setProperty("--rows", String(half));
  setChildren(find("#standings-tables"), ...tables);
}
