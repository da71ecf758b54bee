/** Takes pasted text or files from the player, and asks the server for the games in it. */

import { find } from "../../parts/dom.js";
import { BadFile, encode } from "../../parts/upload.js";
import { ask } from "../../shell/transport/api.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";

const MEGABYTE = 2 ** 20;

/** @param {{read: (source: Blob[]) => void, search: (wanted: string) => unknown, more: () => unknown}} actions */
export function listenForGames({ read, search, more }) {
  const [pasted, chooser, wanted] = /** @type {HTMLInputElement[]} */ (
    ["#pasted", "#file", "#search"].map((selector) => find(selector))
  );
  const take = (/** @type {Blob[]} */ source) => {
    wanted.value = "";
    read(source);
  };
  find("#paste").addEventListener("submit", (event) => {
    event.preventDefault();
    take([new Blob([pasted.value])]);
  });
  find("#choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) take([...chooser.files]);
    chooser.value = "";
  });
  find("#narrow").addEventListener("submit", (event) => {
    event.preventDefault();
    search(wanted.value);
  });
  find("#more").addEventListener("click", more);
  listen(document, "dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  listen(document, "drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}

/**
 * @param {Blob[]} source A paste, or any number of files.
 * @param {string} search
 * @param {number} after The number of the last game that is already listed.
 * @param {AbortSignal} signal
 */
export async function findGames(source, search, after, signal) {
  return ask("import", { ...(await contentOf(source)), find: search, after }, signal);
}

/**
 * As a request carries it.
 * @param {Blob[]} source
 */
export async function contentOf(source) {
  const [limit, most] = [Number(find("#file").dataset.limit), Number(find("#file").dataset.most)];
  if (source.length > most) throw new BadFile(text("pages/review.bad-file.many", { most }));
  if (source.reduce((sum, { size }) => sum + size, 0) > limit) {
    throw new BadFile(text("pages/review.bad-file.large", { megabytes: limit / MEGABYTE }));
  }
  const contents = await Promise.all(source.map(encode));
  const files = contents.map((content, index) => ({ name: /** @type {File} */ (source[index]).name, content }));
  return files.length > 1 ? { files } : { content: contents[0] };
}
