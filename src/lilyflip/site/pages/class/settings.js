/** What is seldom done: renaming and removing a pupil, and renaming, locking and erasing the class. */

import { find } from "../../parts/dom.js";
import { lockClasses, ownClasses } from "../../shell/groups/locking.js";
import { notify } from "../../shell/notices.js";
import { unlessLeft } from "../../shell/tasks.js";
import { text } from "../../shell/words.js";
import { longestName } from "./names.js";
import { askFirst } from "./question.js";
import { changeClass, forget, state } from "./state.js";

const LONGEST_CLASS_NAME = 60;

/** @param {import("service").PupilRow} pupil */
export function editPupil({ id, name }) {
  const path = `/players/${id}`;
  const remove = () =>
    askFirst({
      title: text("pages/class.pupil.removal", { name }),
      warning: text("pages/class.pupil.warning"),
      confirm: text("pages/class.pupil.confirm"),
      act: (complain) => changeClass(path, { method: "DELETE" }, complain),
    });
  askFirst({
    title: text("pages/class.pupil"),
    name: { value: name, maxLength: longestName },
    confirm: text("pages/class.save"),
    act: (complain, name) => changeClass(path, { method: "PATCH", body: { name } }, complain),
    other: { label: text("pages/class.pupil.remove"), run: remove },
  });
}

async function lock() {
  const classes = ownClasses();
  await lockClasses();
  for (const group of classes) forget(group);
}

/** @type {Record<string, (name: string, reopen: () => void) => import("./question.js").Question>} */
const QUESTIONS = {
  rename: (name) => ({
    title: text("pages/class.rename"),
    name: { value: name, maxLength: LONGEST_CLASS_NAME },
    confirm: text("pages/class.save"),
    act: (complain, name) => changeClass("", { method: "PATCH", body: { name } }, complain),
  }),
  replace: () => ({
    title: text("pages/class.replace"),
    warning: text("pages/class.replace.warning"),
    confirm: text("pages/class.replace.confirm"),
    async act(complain) {
      const tokens = await changeClass("/tokens", { body: {} }, complain);
      if (tokens) notify(text("pages/class.replace.done"), { brief: true });
      return tokens;
    },
  }),
  forget: (_, reopen) => ({
    title: text("pages/class.forget"),
    warning: text("pages/class.forget.warning"),
    confirm: text("pages/class.forget.confirm"),
    act: () => unlessLeft(lock()).then(reopen),
  }),
  erase: (name) => ({
    title: text("pages/class.erase.title", { name }),
    warning: text("pages/class.erase.warning"),
    confirm: text("pages/class.erase.confirm"),
    act: (complain) => changeClass("", { method: "DELETE" }, complain),
  }),
};

/** @param {() => void} reopen */
export function offerSettings(reopen) {
  for (const [action, question] of Object.entries(QUESTIONS))
    find(`#${action}-class`).addEventListener("click", () => askFirst(question(state.table?.name ?? "", reopen)));
}
