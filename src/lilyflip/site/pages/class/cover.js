/** Once something has gone to the projector, the pupils' results stay hidden in this tab until the teacher asks for them. */

import { find, setData } from "../../parts/dom.js";
import { tab } from "../../shell/storage/tab.js";

const COVERED = "class-covered";

/** @param {boolean} [isCovered] */
export function drawCover(isCovered = Boolean(tab.get(COVERED))) {
  tab.set(COVERED, isCovered ? "1" : "");
  setData(find("#class"), "covered", isCovered);
  find("#cover").hidden = !isCovered;
}

for (const control of document.querySelectorAll("[data-projects]"))
  control.addEventListener("click", () => drawCover(true));
find("#uncover").addEventListener("click", () => {
  drawCover(false);
  find("#pupils-title").focus();
});
