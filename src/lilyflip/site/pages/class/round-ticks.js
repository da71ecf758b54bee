/** Who is to be paired: those who are here, unless the teacher has said otherwise today. */

import { find, setData } from "../../parts/dom.js";
import { fill, make, setChildren } from "../../parts/elements.js";
import { today } from "../../shell/history/consult.js";
import { animalOf } from "../../shell/players/chooser.js";
import { nameOf } from "../../shell/players/roster.js";
import { attempt } from "../../shell/storage/storage.js";
import { tab } from "../../shell/storage/tab.js";
import { language, text } from "../../shell/words.js";

/** @typedef {import("service").Attendee} Attendee */

const { compare } = new Intl.Collator(language, { numeric: true });

/** @type {Attendee[]} */
let pupils = [];
let [groupId, onChange] = ["", () => {}];
/** @type {Map<string, [string, boolean][]>} For a browser that stores nothing. */
const remembered = new Map();

const key = () => `ticks:${groupId}:${today()}`;
/** @type {() => Map<string, boolean>} */
const choices = () => new Map(remembered.get(key()) ?? attempt(() => JSON.parse(tab.get(key()) ?? "")));

/** @param {[string, boolean][]} all */
function choose(all) {
  remembered.set(key(), all);
  tab.set(key(), JSON.stringify(all));
  onChange();
}

/** @type {(group: string, changed: () => void) => void} */
export function startTicks(group, changed) {
  [groupId, onChange, pupils] = [group, changed, []];
}

export function ticked() {
  const chosen = choices();
  return pupils.filter((pupil) => chosen.get(pupil.id) ?? pupil.is_here).map(({ id }) => id);
}

/** @param {Attendee[]} all */
export function drawTicks(all) {
  pupils = [...all].sort((a, b) => compare(a.name, b.name));
  const present = ticked();
  find("#round-who summary").textContent = text("pages/round.who", { count: present.length, all: pupils.length });
  fill(find("#round-pupils"), pupils, "label", (label, pupil) => {
    if (!label.firstChild) label.append(Object.assign(make("input", ""), { type: "checkbox" }), make("span", ""));
    label.className = "choice";
    setData(label, "here", pupil.is_here);
    /** @type {HTMLInputElement} */
    const box = find("input", label);
    box.checked = present.includes(pupil.id);
    box.onchange = () => choose([...choices().set(pupil.id, box.checked)]);
    setChildren(find("span", label), animalOf(pupil), make("bdi", "short-name", nameOf(pupil)));
  });
}

find("#tick-all").addEventListener("click", () => choose(pupils.map(({ id }) => [id, true])));
find("#tick-here").addEventListener("click", () => choose([]));
