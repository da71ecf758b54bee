/** The worksheet: set work on paper, with an answer key. */

import { find } from "../../parts/dom.js";
import { make } from "../../parts/elements.js";
import { workInAddress } from "../../parts/set-work.js";
import { Tasks } from "../../shell/tasks.js";
import { ask } from "../../shell/transport/api.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { diagramOf } from "./diagram.js";

/** @typedef {import("service").Exercise} Exercise */

const tasks = new Tasks();
const withKey = /** @type {HTMLInputElement} */ (find("#with-key"));

function load() {
  const work = workInAddress();
  for (const part of ["#trouble", "#printing", "#sheet", "#key"]) find(part).hidden = true;
  tasks.stop();
  if (!work) return complain(text("pages/worksheet.no-work"));
  tasks.run(
    async (signal) => draw(await ask("worksheet", { work, look: "classic" }, signal)),
    () => complain(text("pages/shared.bad-work")),
  );
}

/** @param {string} words */
function complain(words) {
  Object.assign(find("#trouble"), { hidden: false, textContent: words });
}

/** @param {import("service").Worksheet} sheet */
function draw({ title, exercises }) {
  find("#sheet-title").textContent = title;
  find("#key-title").textContent = text("pages/worksheet.key", { title });
  find("#exercises").replaceChildren(...exercises.map(asked));
  find("#answers").replaceChildren(...exercises.map(answered));
  for (const part of ["#printing", "#sheet"]) find(part).hidden = false;
  showKey();
}

/** @type {(exercise: Exercise, index: number) => HTMLElement} */
function asked(exercise, index) {
  const heading = make("h3", "", text("pages/worksheet.to-move", { number: index + 1, turn: exercise.turn }));
  const blank = make("p", "blank", text("pages/worksheet.answer"));
  return make("li", "", heading, diagramOf(exercise, false), make("p", "", exercise.task), blank);
}

/** @type {(exercise: Exercise, index: number) => HTMLElement} */
function answered(exercise, index) {
  const heading = make("h3", "", text("pages/worksheet.numbered", { number: index + 1, answer: exercise.answer }));
  return make("li", "", diagramOf(exercise, true), make("div", "", heading, make("p", "", exercise.reason)));
}

function showKey() {
  find("#key").hidden = !withKey.checked;
}

withKey.addEventListener("change", showKey);
find("#print").addEventListener("click", () => print());
listen(window, "hashchange", load);

export const onVisit = load;
