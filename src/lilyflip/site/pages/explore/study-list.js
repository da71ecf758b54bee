/** The saved studies, each of which holds the fragment of a link to the analysis board, and their list. */

import { find } from "../../parts/dom.js";
import { fill, make, setChildren } from "../../parts/elements.js";
import { linkTo } from "../../parts/line/link.js";
import { Watch } from "../../shell/history/watch.js";
import { navigate } from "../../shell/navigation.js";
import { randomName } from "../../shell/storage/storage.js";
import { tab } from "../../shell/storage/tab.js";
import { region, text } from "../../shell/words.js";

export const studies = new Watch("history/studies", []);

/** @param {string | undefined} id */
const savedStudy = (id) => studies.now.find((each) => each.id === id && !each.deleted);

/**
 * Remembers the study as this tab first saw it, and gives its name.
 * @param {string | undefined} id
 */
export function openStudy(id) {
  const study = savedStudy(id);
  if (study && !tab.get(`study:${id}`)) tab.set(`study:${id}`, study.fragment);
  return study?.name ?? "";
}

/**
 * Replaces the study that is open if the name is still its own, and otherwise makes another.
 * @param {string | undefined} openId
 * @param {string} name
 * @param {string} fragment
 * @returns {string} Its id.
 */
export function saveStudy(openId, name, fragment) {
  const study = openId && savedStudy(openId)?.name === name ? openId : randomName();
  // Until the list has caught up, saving again must find it.
  studies.now = [{ id: study, name, fragment, saved: Date.now(), deleted: false }, ...studies.now];
  studies.note({ kind: "save-study", study, name, fragment, base: tab.get(`study:${study}`) });
  tab.set(`study:${study}`, fragment);
  return study;
}

studies.onNews = () =>
  fill(find("#studies"), studies.now, "li", (row, { id, name, fragment, saved, deleted }) => {
    if (!row.children.length) row.append(make("a", "chip"), make("button", "button"), make("button", "button"));
    const [link, drill, button] = [find("a", row), find("button", row), find("button:last-child", row)];
    // With the time, two studies of one name can be told apart.
    const date = new Date(saved).toLocaleString(region, { dateStyle: "medium", timeStyle: "short" });
    link.replaceChildren(make("bdi", "", name), " ", make("small", "", date));
    link.setAttribute("href", `explore#${fragment}&${new URLSearchParams({ study: id })}`);
    link.toggleAttribute("inert", deleted);
    link.onclick = () => {
      tab.set(`study:${id}`, fragment);
      scrollTo(0, 0);
    };
    setChildren(drill, text("pages/explore.studies.drill"));
    drill.toggleAttribute("inert", deleted);
    drill.onclick = () => navigate(linkTo("openings", { opening: `study.${id}` }));
    setChildren(button, text(deleted ? "pages/explore.studies.put-back" : "pages/explore.studies.delete"));
    button.onclick = () => studies.note({ kind: deleted ? "restore-study" : "delete-study", study: id });
  });
