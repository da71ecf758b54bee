/** Keeps an edition of the site on the device. A later one takes its place only once that can do as much. */

import { drop, HOME, keep, keptNames, recall } from "../shell/device/caches.js";
import { fetchEdition } from "../shell/device/edition.js";
import { contentOf, downloadsFor } from "./downloads.js";

/**
 * @typedef {import("../shell/device/edition.js").Edition} Edition
 *
 * @typedef {object} Wish A page's.
 * @property {string} running The folder of its edition.
 * @property {string} language
 * @property {boolean} hasPython Until then the page fetches Python's downloads itself, and shows its progress.
 * @property {boolean} looks Whether to ask the host for a later edition, even if nothing is missing.
 *
 * @typedef {{state: import("../shell/device/offline.js").State, folder: string}} News The folder is the one to run.
 */

const CURRENT = "edition";

/** The browser will not store any more. */
export class NoRoom extends Error {}

/**
 * @param {string} [folder] Of an edition that a page is still running. By default, the one that pages open with.
 * @returns {Promise<Edition | undefined>}
 */
export async function keptEdition(folder) {
  const kept = await recall(folder ? `${CURRENT} ${folder}` : CURRENT);
  return kept && JSON.parse(new TextDecoder().decode(kept));
}

/**
 * The downloads that it would take to show a language's pages, and to play in it. The English pages are the way in to any language.
 * @param {Edition} edition
 * @param {string[]} languages
 * @param {boolean} withPython
 */
async function missingFrom({ downloads }, languages, withPython) {
  const names = await keptNames();
  const all = ["en", ...languages].flatMap((language) => downloadsFor(downloads, language));
  const needed = all.flatMap(([role, each]) => (withPython || ["assets", "pages", "words"].includes(role) ? each : []));
  return [...new Set(needed)].filter(({ name }) => !names.includes(name));
}

/**
 * @param {Edition} edition
 * @param {string[]} languages
 * @param {boolean} withPython
 */
export async function fill(edition, languages, withPython) {
  for (const download of await missingFrom(edition, languages, withPython)) {
    await contentOf(download);
    if (!(await keptNames()).includes(download.name)) throw new NoRoom();
  }
}

/** @type {Promise<unknown>} */
let adopting = Promise.resolve();

/**
 * Makes an edition the one that pages open with, in all the languages that are kept.
 * @param {Edition} latest
 * @param {string[]} [wanted] Further languages.
 * @param {boolean} [isReplacing] Whether there is a site here that plays offline, although no edition is kept.
 */
export function adopt(latest, wanted = [], isReplacing = false) {
  const adopted = adopting.then(async () => {
    const [current, names, listed] = [await keptEdition(), await keptNames(), JSON.stringify(latest)];
    if (JSON.stringify(current) === listed) return;
    const isUsed = (/** @type {string} */ language) => names.some((name) => name.startsWith(`words-${language}-`));
    const plays = current ? !(await missingFrom(current, [], true)).length : isReplacing;
    await fill(latest, [...wanted, ...latest.languages.filter(isUsed)], plays);
    if (!(await keep(`${CURRENT} ${latest.folder}`, listed)) || !(await keep(CURRENT, listed))) throw new NoRoom();
  });
  adopting = adopted.catch(() => {});
  return adopted;
}

/**
 * @param {Wish} wish
 * @param {() => Promise<boolean>} isAlone Whether no other page of the site is open.
 * @returns {Promise<News>}
 */
export async function keepFor({ running, language, hasPython, looks }, isAlone) {
  const lacks = async (/** @type {Edition | undefined} */ edition, withPython = true) =>
    !edition || (await missingFrom(edition, [language], withPython)).length > 0;
  /** @type {unknown} */
  let trouble = null;
  let isLatest = false;
  try {
    if (looks || (await lacks(await keptEdition(), hasPython))) {
      await adopt(await fetchEdition(), [language]);
      isLatest = true;
    }
    await fill(/** @type {Edition} */ (await keptEdition()), [language], hasPython);
  } catch (error) {
    trouble = error;
  }
  const current = await keptEdition();
  if (isLatest && current?.folder === running && (await isAlone())) await dropAllBut(current);
  const unkept = trouble instanceof NoRoom ? "cannot" : trouble ? "stalled" : "coming";
  return { state: (await lacks(current)) ? unkept : "kept", folder: (isLatest && current?.folder) || running };
}

/** @param {Edition} edition */
async function dropAllBut({ folder, python, downloads }) {
  const ours = Object.values(downloads).flatMap(({ name, parts }) => [name, ...parts.map(({ path }) => path)]);
  const isOurs = (/** @type {string} */ name) =>
    name === CURRENT || ours.includes(name) || name.endsWith(folder) || name.endsWith(python);
  await drop((await keptNames()).filter((name) => !isOurs(name)));
  // Release c9626a6 kept its pages in caches of their own.
  for (const name of await caches.keys()) if (name.startsWith(`lilyflip ${HOME.pathname} `)) await caches.delete(name);
}
