/** The card in which a study is saved, and the saved ones are listed. A deleted one can be put back until a reload. */

import { find } from "../dom.js";
import { make } from "../parts/elements.js";
import { region, text } from "../words.js";
import { deleteStudy, restoreStudy, savedStudies, savedStudy } from "./studies.js";

/** @param {import("./studies.js").Study} study */
function rowOf(study) {
  // With the time, two studies of one name can be told apart.
  const date = new Date(study.saved).toLocaleString(region, { dateStyle: "medium", timeStyle: "short" });
  const link = make("a", "chip", make("bdi", "", study.name), " ", make("small", "", date));
  link.href = `explore#${study.fragment}&${new URLSearchParams({ study: study.id })}`;
  link.addEventListener("click", () => scrollTo(0, 0));
  const button = make("button", "button", text("pages/explore.studies.delete"));
  button.addEventListener("click", () => {
    const isThere = Boolean(savedStudy(study.id));
    (isThere ? deleteStudy : restoreStudy)(study);
    link.toggleAttribute("inert", isThere);
    button.textContent = text(isThere ? "pages/explore.studies.put-back" : "pages/explore.studies.delete");
  });
  return make("li", "", link, button);
}

export function listStudies() {
  find("#studies").replaceChildren(...savedStudies().map(rowOf));
}
