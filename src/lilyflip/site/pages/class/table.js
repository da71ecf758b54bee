/** The table of pupils. */

import { find, setData } from "../../parts/dom.js";
import { saveFile } from "../../parts/download.js";
import { make, setChildren } from "../../parts/elements.js";
import { notify } from "../../shell/notices.js";
import { dateOf, text } from "../../shell/words.js";
import { fillById } from "./lists.js";
import { editPupil } from "./settings.js";
import { askClass, state } from "./state.js";

/** @typedef {import("service").WorkColumn} WorkColumn */

const COMING = "…";

const [body, headings] = [find("#pupils tbody"), find("#pupils thead tr")];
const FIXED_COLUMNS = headings.children.length;

export const resetTable = () => body.replaceChildren();

/** @param {import("service").ClassTable} table */
export function drawTable({ pupils, work }) {
  const open = work.filter((each) => each.is_open);
  const here = pupils.filter((each) => each.is_here).length;
  for (const count of document.querySelectorAll(".here-count"))
    setChildren(count, pupils.length ? text("pages/class.table.count", { here, all: pupils.length }) : "");
  setChildren(find("#printed-on"), dateOf(Date.now()));
  for (const [index, cell] of workCells(headings, open, "th").entries()) {
    cell.scope = "col";
    setChildren(cell, open[index].title);
  }
  fillById(body, pupils, "#pupil-row", (row, pupil) => drawRow(row, pupil, open));
}

/** @type {(row: HTMLElement, pupil: import("service").PupilRow, open: WorkColumn[]) => void} */
function drawRow(row, pupil, open) {
  const [button, standing] = [find("button", row), state.standings.get(pupil.id)];
  button.onclick = () => editPupil(pupil);
  button.title = text("pages/class.table.change", { name: pupil.name });
  find(".animal", row).dataset.animal = pupil.animal;
  setChildren(find("bdi", row), pupil.name);
  setData(row, "here", pupil.is_here);
  const away = pupil.seen ? dateOf(pupil.seen) : text("pages/class.table.never");
  setChildren(find(".presence", row), pupil.is_here ? text("pages/class.table.here") : away);
  setChildren(find(".place", row), standing?.stop ?? COMING, make("small", "", standing?.step ?? ""));
  const stuck = make(standing?.stuck_at ? "a" : "span", "", standing?.stuck ?? "");
  if (standing?.stuck_at) stuck.setAttribute("href", standing.stuck_at);
  setChildren(find(".stuck", row), ...(standing?.stuck ? [stuck] : []));
  for (const [index, cell] of workCells(row, open, "td").entries()) {
    const theirs = standing?.work[open[index].id];
    cell.dataset.label = open[index].title;
    setData(cell, "done", theirs?.is_done);
    setChildren(cell, theirs?.text ?? COMING);
  }
}

/** @type {(row: Element, open: WorkColumn[], tag: "th" | "td") => HTMLTableCellElement[]} */
function workCells(row, open, tag) {
  while (row.children.length > FIXED_COLUMNS + open.length) row.lastElementChild?.remove();
  while (row.children.length < FIXED_COLUMNS + open.length) row.append(make(tag, "work"));
  return /** @type {HTMLTableCellElement[]} */ ([...row.children].slice(FIXED_COLUMNS));
}

async function saveCsv() {
  const body = { minutes_east: -new Date().getTimezoneOffset() };
  /** @type {import("service").Spreadsheet | null} */
  const sheet = await askClass("/spreadsheet", { body }, (words) => notify(words, { brief: true }));
  if (sheet) saveFile(`lilyflip-${state.table?.name}.csv`, "text/csv", [sheet.csv]);
}

find("#print-class").addEventListener("click", () => print());
find("#save-csv").addEventListener("click", saveCsv);
