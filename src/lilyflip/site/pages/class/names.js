/** The box in which the teacher types or pastes names. */

import { enable, find } from "../../parts/dom.js";
import { drawButtons, make } from "../../parts/elements.js";
import { tab } from "../../shell/storage/tab.js";
import { labels, text } from "../../shell/words.js";
import { changeClass, draftOf, state } from "./state.js";

const [EVERY_COLUMN, LONGEST_LIST] = [-1, 20_000];
/** @type {Record<import("service").ListedName["fate"], string>} */
const FATES = {
  added: "pages/class.names.added",
  known: "pages/class.names.known",
  heading: "pages/class.names.heading",
  repeated: "pages/class.names.repeated",
  long: "pages/class.names.long",
  full: "pages/class.names.full",
};

const section = find("#naming");
const box = /** @type {HTMLTextAreaElement} */ (find("#typed-names"));
export const longestName = Number(box.dataset.longest);

export function resetNaming() {
  box.value = tab.get(draftOf(state.group)) ?? "";
  section.hidden = !box.value;
  setBusy(false);
  report([]);
}

/** @param {import("service").ClassTable} table */
export function drawNaming({ pupils }) {
  if (!pupils.length) section.hidden = false;
  find("#close-naming").hidden = !pupils.length;
}

/** @type {(lines: string[], choices?: import("../../parts/elements.js").Choice[]) => void} */
function report(lines, choices = []) {
  find("#naming-report").replaceChildren(...lines.map((line) => make("p", "", line)));
  drawButtons(find("#name-columns"), "button", choices);
  find("#add-names").hidden = choices.length > 0;
}

const keepDraft = () => tab.set(draftOf(state.group), box.value);

/** @param {boolean} isBusy Nothing can be typed meanwhile, since the answer replaces it. */
function setBusy(isBusy) {
  box.readOnly = isBusy;
  enable(find("#add-names"), !isBusy);
}

/** @param {number} [column] */
async function add(column) {
  if (box.readOnly) return;
  if (box.value.length > LONGEST_LIST) return report([text("pages/class.names.too-much")]);
  setBusy(true);
  /** @type {import("service").NamesAdded | null} */
  const answer = await changeClass("/names", { body: { text: box.value, column } }, (words) => report([words]));
  setBusy(false);
  if (!answer) return;
  if (answer.columns.length) return offerColumns(answer.columns);
  if (!answer.names.length) return report([text("pages/class.names.none")]);
  box.value = answer.left;
  keepDraft();
  report(accountOf(answer.names));
  find("#add-names").focus();
}

/** @param {string[][]} columns */
function offerColumns(columns) {
  const choices = columns.map((names, index) => ({
    label: [text("pages/class.names.column", { names: labels(...names) })],
    run: () => add(index),
  }));
  const all = { label: [text("pages/class.names.all")], run: () => add(EVERY_COLUMN) };
  report([text("pages/class.names.which")], [...choices, all]);
  find("#name-columns button").focus();
}

/** @param {import("service").ListedName[]} listed */
function accountOf(listed) {
  const lines = Object.entries(FATES).flatMap(([fate, key]) => {
    const names = listed.filter((each) => each.fate === fate).map((each) => each.name);
    return names.length ? text(key, { names: labels(...names), count: names.length, most: longestName }) : [];
  });
  const hasTwins = listed.some(({ fate }) => fate === "known" || fate === "repeated");
  return hasTwins ? [...lines, text("pages/class.names.alike")] : lines;
}

box.addEventListener("input", () => {
  keepDraft();
  if (find("#add-names").hidden) report([]);
});
find("#add-names").addEventListener("click", () => add());
find("#open-naming").addEventListener("click", () => {
  section.hidden = false;
  box.focus();
});
find("#close-naming").addEventListener("click", () => {
  section.hidden = true;
  report([]);
  find("#open-naming").focus({ preventScroll: true });
});
