/** Setting work, and the list of what has been set. */

import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { setChildren } from "../../parts/elements.js";
import { randomName } from "../../shell/storage/storage.js";
import { dateOf, labels, text } from "../../shell/words.js";
import { showHomeLink } from "./home-link.js";
import { fillById } from "./lists.js";
import { askFirst } from "./question.js";
import { changeClass, state } from "./state.js";

/** @typedef {import("service").WorkColumn} WorkColumn */

const dialog = findDialog("#work-chooser");
const form = /** @type {HTMLFormElement} */ (find("form", dialog));
/** It changes with the choice, so that pressing twice, or again after a failure, sets the work once. */
let id = "";

/** @param {import("service").ClassTable} table */
export function drawWork({ pupils, work }) {
  /** @type {(item: HTMLElement, each: WorkColumn) => void} */
  function draw(item, each) {
    // Someone who came after it had lapsed was never given it.
    const given = pupils.filter((pupil) => each.is_open || state.standings.get(pupil.id)?.work[each.id]);
    const waiting = given.filter((pupil) => !state.standings.get(pupil.id)?.work[each.id]?.is_done);
    const [done, names] = [given.length - waiting.length, labels(...waiting.map((pupil) => pupil.name))];
    setChildren(find("h3", item), each.title);
    setChildren(
      find(".tally", item),
      text("pages/class.work.tally", { date: dateOf(each.at), done, all: given.length }),
    );
    setChildren(find(".note", item), done && names ? text("pages/class.work.waiting", { names }) : "");
    find("[role=group]", item).setAttribute("aria-label", each.title);
    find("a", item).setAttribute("href", `worksheet#work=${each.work}`);
    find(".home", item).onclick = () => showHomeLink(each);
    find(".withdraw", item).onclick = () => withdraw(each);
  }
  const [open, earlier] = [true, false].map((isOpen) => work.filter((each) => each.is_open === isOpen).reverse());
  fillById(find("#open-work"), open, "#work-item", draw);
  fillById(find("#earlier-work ul"), earlier, "#work-item", draw);
  find("#set-work").hidden = !work.length;
  find("#earlier-work").hidden = !earlier.length;
}

/** @param {WorkColumn} work */
const withdraw = ({ id, title }) =>
  askFirst({
    title: text("pages/class.work.withdrawal", { title }),
    warning: text("pages/class.work.warning"),
    confirm: text("pages/class.work.withdraw"),
    act: (complain) => changeClass(`/work/${id}`, { method: "DELETE" }, complain),
  });

/** @param {string} words */
function complain(words) {
  find("[role=alert]", dialog).textContent = words;
}

function choose() {
  id = randomName();
  const kind = new FormData(form).get("kind");
  for (const part of form.querySelectorAll("[data-kind]"))
    part.toggleAttribute("hidden", part.getAttribute("data-kind") !== kind);
  complain("");
}

form.addEventListener("change", choose);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { kind, stars, count, ...subjects } = Object.fromEntries(new FormData(form));
  const body = { id, kind, subject: subjects[String(kind)], stars: Number(stars), count: Number(count) };
  if ((await changeClass("/work", { body }, complain)) && body.id === id) dialog.close();
});
find("#new-work").addEventListener("click", () => {
  choose();
  dialog.showModal();
});
