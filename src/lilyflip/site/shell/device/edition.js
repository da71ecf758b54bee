/** The host's list of what makes up the site. building/folder.py writes it. */

import { HOME } from "./caches.js";

/**
 * @typedef {object} Edition
 * @property {string} folder Of its scripts, styles and art.
 * @property {string} python Ends the names of what is worked out from Python's downloads.
 * @property {string[]} languages
 * @property {Record<string, import("../../workers/downloads.js").Download>} downloads By role.
 */

const PATIENCE_MS = 6000;

/** @returns {Promise<Edition>} */
export async function fetchEdition() {
  const options = { cache: /** @type {const} */ ("no-store"), signal: AbortSignal.timeout(PATIENCE_MS) };
  const edition = await (await fetch(new URL("edition.json", HOME), options)).json();
  if (!edition.downloads) throw new Error("the host has sent something else");
  return edition;
}
