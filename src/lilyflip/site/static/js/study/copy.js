/** Copies a text. Where the clipboard is closed to the page, as it is over plain HTTP, it is shown to copy by hand. */

import { find } from "../dom.js";
import { setChildren } from "../parts/elements.js";
import { children } from "../words.js";

/** @typedef {{text: string, kind: "line" | "link", byHand: boolean}} Copied */

/** @type {HTMLInputElement} */
const field = find("#copied");

/**
 * @param {Copied["kind"]} kind
 * @param {string} text
 * @param {(copied: Copied) => void} show Puts it in the page's state, and renders.
 */
export async function copy(kind, text, show) {
  try {
    await navigator.clipboard.writeText(text);
    show({ text, kind, byHand: false });
  } catch {
    show({ text, kind, byHand: true });
    field.focus();
    field.select();
  }
}

/** @param {Copied | null} copied */
export function drawCopied(copied) {
  field.hidden = !copied;
  // Setting it again would drop the selection.
  if (copied && field.value !== copied.text) field.value = copied.text;
  const status = copied?.byHand ? "pages/study.copy.by-hand" : "pages/study.copy.done";
  setChildren(find("#copy-status"), ...(copied ? children(status, { kind: copied.kind }) : []));
}
