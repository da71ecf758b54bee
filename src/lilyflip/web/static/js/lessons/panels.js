/** What surrounds a lesson's board: its heading, the counts and the course. */

import { find, setData } from "../dom.js";
import { make, markCurrent } from "../study/elements.js";
import { isDone } from "./progress.js";

/** @typedef {import("./answers.js").Lesson} Lesson */

/**
 * @param {Lesson[]} lessons
 * @param {Lesson} current
 */
export function showCourse(lessons, current) {
  const links = [...find(".course").querySelectorAll("a")];
  for (const [index, link] of links.entries()) {
    const done = isDone(lessons[index]);
    setData(link, "done", done);
    find(".state", link).textContent = done ? "(done)" : "";
  }
  markCurrent(links, lessons.indexOf(current));
  find("#done").textContent = `${lessons.filter(isDone).length} of ${lessons.length} done`;
  find("#title").textContent = `${lessons.indexOf(current) + 1}. ${current.title}`;
  document.title = `${current.title}: Lilyflip`;
}

/**
 * @param {Lesson} lesson
 * @param {number} index The task on the board.
 * @param {boolean} solved
 */
export function showPips({ tasks }, index, solved) {
  const pips = tasks.map((_, place) => {
    const pip = make("span", "");
    setData(pip, "state", place < index + Number(solved) ? "done" : place === index && "now");
    return pip;
  });
  find("#pips").replaceChildren(...pips);
  find("#pips").ariaLabel = `Task ${index + 1} of ${tasks.length}${solved ? ", solved" : ""}`;
}

/** @param {import("./answers.js").Board} board */
export function showCounts({ score }) {
  for (const [color, count] of Object.entries(score)) find(`.count[data-side=${color}]`).textContent = String(count);
}
