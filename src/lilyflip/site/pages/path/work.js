/** Set work on the path: its list, and taking it on from a link. */

import { find, setData } from "../../parts/dom.js";
import { fill, make, setChildren } from "../../parts/elements.js";
import { addressOf } from "../../parts/next-step.js";
import { workInAddress } from "../../parts/set-work.js";
import { replaceAddress } from "../../shell/address.js";
import { consult, note } from "../../shell/history/consult.js";
import { notify } from "../../shell/notices.js";
import { askWho } from "../../shell/players/chooser.js";
import { currentId } from "../../shell/players/roster.js";
import { randomName } from "../../shell/storage/storage.js";
import { Tasks } from "../../shell/tasks.js";
import { text } from "../../shell/words.js";

const tasks = new Tasks();

/** @param {() => void} onTaken */
export function takeWork(onTaken) {
  const work = workInAddress();
  if (work === undefined) return;
  // A reload, or Back next week, must not set it again.
  const dropLink = () => replaceAddress(location.pathname + location.search, null);
  const take = async (/** @type {AbortSignal} */ signal) => {
    await consult("history/work", { work }, signal);
    // Choosing someone else loads the page again, and they are not asked twice.
    if ((history.state?.askedAs ?? currentId) === currentId) {
      replaceAddress(location.href, { askedAs: currentId });
      await askWho(randomName(), signal);
    }
    note({ kind: "work", work });
    dropLink();
    onTaken();
  };
  tasks.run(take, () => {
    dropLink();
    notify(text("pages/shared.bad-work"));
  });
}

/** @param {import("service").PathView} path */
export function drawWork({ work: rows, next }) {
  find("#work").hidden = !rows.length;
  fill(find("#work ol"), rows, "li", (item, { work, title, standing, is_done: isDone }) => {
    const link = item.querySelector("a") ?? item.appendChild(make("a", ""));
    link.href = addressOf({ activity: "work", subject: work });
    setData(link, "done", isDone);
    setData(link, "next", work === next.subject);
    setChildren(link, make("span", "", title), make("small", "", standing));
  });
}
