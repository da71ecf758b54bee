/** Copies a text. Where the clipboard is closed to the page, as it is over plain HTTP, it is shown to copy by hand. */

import { thisVisit } from "../shell/visit.js";
import { children } from "../shell/words.js";
import { find } from "./dom.js";
import { setChildren } from "./elements.js";

/** @typedef {{text: string, kind: "line" | "link", byHand: boolean}} Copied */

/** @returns {HTMLInputElement} */
const findField = () => find("#copied");

/**
 * @param {Copied["kind"]} kind
 * @param {string} text
 * @param {(copied: Copied) => void} show Puts it in the page's state, and renders.
 */
export async function copy(kind, text, show) {
  const visit = thisVisit();
  const copying = navigator.clipboard?.writeText(text).then(() => true);
  const byHand = !(await copying?.catch(() => false));
  if (visit.aborted) return;
  show({ text, kind, byHand });
  if (!byHand) return;
  findField().focus();
  findField().select();
}

/** @param {Copied | null} copied */
export function drawCopied(copied) {
  const field = findField();
  field.hidden = !copied;
  // Setting it again would drop the selection.
  if (copied && field.value !== copied.text) field.value = copied.text;
  const status = copied?.byHand ? "pages/board-page.copy.by-hand" : "pages/board-page.copy.done";
  setChildren(find("#copy-status"), ...(copied ? children(status, { kind: copied.kind }) : []));
}
