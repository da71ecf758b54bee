/** The courses as a list of stepping stones: what is done, what is next, and where the learner is. */

import { find, setData } from "../../parts/dom.js";
import { markCurrent } from "../../parts/elements.js";
import { text } from "../../shell/words.js";
import { isDone, isToDo } from "./progress.js";

const STATES = { done: "pages/lessons.course.done", skipped: "pages/lessons.course.skipped" };

/** @type {number | undefined} The lesson for which the courses were last unfolded. */
let unfoldedFor;

/**
 * @param {import("service").LessonView[]} lessons
 * @param {number} current
 */
export function drawList(lessons, current) {
  const next = lessons.findIndex(isToDo);
  for (const [index, stone] of find(".course").querySelectorAll("li").entries()) {
    const link = find("a", stone);
    const state = isDone(lessons[index]) ? "done" : isToDo(lessons[index]) ? null : "skipped";
    setData(link, "state", state ?? (index === next && "next"));
    const note = find(".state", link);
    note.textContent = state ? text(STATES[state]) : index === next ? text("pages/lessons.course.next") : "";
    note.classList.toggle("visually-hidden", state === "done");
    markCurrent(link, index === current);
  }
  for (const course of find(".course").querySelectorAll("details")) {
    drawCount(find("small", course), course);
    if (unfoldedFor !== current) course.open = Boolean(course.querySelector("[aria-current], [data-state=next]"));
  }
  unfoldedFor = current;
  drawCount(find("#done"), find(".course"));
  find(".course .skip").hidden = !lessons.some((lesson) => !lesson.theme && isToDo(lesson));
}

/**
 * @param {Element} label
 * @param {Element} within
 */
function drawCount(label, within) {
  const [done, count] = ["[data-state=done]", "li"].map((selector) => within.querySelectorAll(selector).length);
  label.textContent = text("pages/lessons.course.progress", { done, count });
}
