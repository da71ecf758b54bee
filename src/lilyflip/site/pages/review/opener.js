/** Takes pasted text or files from the player, and asks the server for the games in it. */

import { find } from "../../parts/dom.js";
import { ask } from "../../shell/transport/api.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";

const MEGABYTE = 2 ** 20;

/** Its message is a whole sentence for the player. */
export class BadFile extends Error {}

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
  const [limit, most] = [Number(find("#file").dataset.limit), Number(find("#file").dataset.most)];
  if (source.length > most) throw new BadFile(text("pages/review.bad-file.many", { most }));
  if (source.reduce((sum, { size }) => sum + size, 0) > limit) {
    throw new BadFile(text("pages/review.bad-file.large", { megabytes: limit / MEGABYTE }));
  }
  const contents = await Promise.all(source.map(encode));
  const files = contents.map((content, index) => ({ name: /** @type {File} */ (source[index]).name, content }));
  return ask("import", { ...(files.length > 1 ? { files } : { content: contents[0] }), find: search, after }, signal);
}

/**
 * The bytes in base 64. Only the server knows what encoding or format they are in.
 * @param {Blob} source
 * @returns {Promise<string>}
 */
function encode(source) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new BadFile(text("pages/review.bad-file.unreadable")));
    reader.readAsDataURL(source);
  });
}
