/** Starts the lessons page: opens the lesson that the address names, or the first that is not done. */

import { ask } from "../api.js";
import { find } from "../dom.js";
import { currentLook } from "../look.js";
import { notify } from "../parts/notices.js";
import { attempt, Stage } from "../study/stage.js";
import { isDone, solvedIn } from "./progress.js";
import { Sitting } from "./sitting.js";

const stage = new Stage();
let loading = new AbortController();
/** @type {import("./answers.js").Lesson[]} */
let lessons = [];
/** @type {Sitting | undefined} */
let sitting;

/** @param {number} [index] The task to open at, in place of the first that is not solved. */
function open(index) {
  if (!lessons.length) return;
  const named = lessons.find(({ id }) => `#${id}` === location.hash);
  if (location.hash && !named) notify("There is no lesson at that address, so here is your next one.");
  const lesson = named ?? lessons.find((each) => !isDone(each)) ?? lessons[0];
  history.replaceState(null, "", `#${lesson.id}`);
  sitting = new Sitting(stage, lessons, lesson);
  sitting.ask(index ?? (isDone(lesson) ? 0 : solvedIn(lesson.id)));
}

/** Hop's words depend on the look, so the course is fetched again when that changes. */
function load() {
  loading.abort();
  loading = new AbortController();
  const task = async (/** @type {AbortSignal} */ signal) => {
    ({ lessons } = await ask("lessons", { look: currentLook() }, signal, () => stage.hop.doze()));
    open(location.hash === `#${sitting?.lesson.id}` ? sitting?.index : undefined);
  };
  attempt(task, loading.signal, (cause) => notify(`The server turned that down: ${cause}`));
}

function showBoard() {
  scrollTo(0, 0);
  if (document.activeElement?.closest(".course")) find("#title").focus({ preventScroll: true });
}

find(".course").addEventListener("click", (event) => {
  if (!(/** @type {Element} */ (event.target).closest("[aria-current]"))) return;
  open(0);
  showBoard();
});
addEventListener("hashchange", () => {
  open();
  showBoard();
});
document.addEventListener("lookchange", load);
load();
