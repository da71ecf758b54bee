/** The large files. Each comes in small gzipped parts, so that a broken download loses little. */

import { drop, HOME, keep, keptNames, recall } from "./kept.js";

/**
 * @typedef {{path: string, integrity: string, size: number}} Part
 * @typedef {{name: string, parts: Part[]}} Download Its name changes whenever its content does.
 * @typedef {"pyodide" | "python" | "library" | "app" | "core" | "weights" | "words"} Role
 */

/** @type {Record<string, Download>} By role, but a language's is under "words-" and its code. The build fills this in. */
// @ts-expect-error
const DOWNLOADS = BUILT_DOWNLOADS;

/**
 * Those that are needed to play in a language. English is part of the app.
 * @param {string} language
 * @returns {[Role, Download][]}
 */
export const downloadsFor = (language) =>
  /** @type {[Role, Download][]} */ (
    Object.entries(DOWNLOADS)
      .map(([role, download]) => [role === `words-${language}` ? "words" : role, download])
      .filter(([role]) => !String(role).startsWith("words-"))
  );

/** What is worked out from these files is kept under names that end in this. */
export const EDITION = Object.values(DOWNLOADS)
  .map(({ name }) => name)
  .join();

const AT_ONCE = 2;
const PART_PATIENCE_MS = 120_000;

/**
 * A file's content, from the device or else from the host. Throws if a part cannot be had.
 * @param {Download} download
 * @param {(part: Part) => void} [onPart]
 * @returns {Promise<ArrayBuffer>}
 */
export async function contentOf({ name, parts }, onPart) {
  const kept = await recall(name);
  if (kept) return kept;
  /** @type {ArrayBuffer[]} */
  const pieces = [];
  const waiting = parts.entries();
  async function fetchNext() {
    for (const [place, part] of waiting) {
      pieces[place] = (await recall(part.path)) ?? (await fetchPart(part));
      onPart?.(part);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, fetchNext));
  const unpacked = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(unpacked).arrayBuffer();
  if (await keep(name, content)) await drop(parts.map(({ path }) => path));
  return content;
}

/** @param {Part} part */
async function fetchPart({ path, integrity }) {
  // The check turns away a hotel's sign-in page, and a file that is half uploaded.
  const options = { integrity, signal: AbortSignal.timeout(PART_PATIENCE_MS) };
  const piece = await (await fetch(new URL(path, HOME), options)).arrayBuffer();
  await keep(path, piece);
  return piece;
}

/**
 * Those that are not on the device yet.
 * @param {string} language
 */
export async function missingDownloads(language) {
  const names = await keptNames();
  return downloadsFor(language).flatMap(([, download]) => (names.includes(download.name) ? [] : download));
}

export async function dropOtherEditions() {
  const ours = Object.values(DOWNLOADS).flatMap(({ name, parts }) => [name, ...parts.map(({ path }) => path)]);
  await drop((await keptNames()).filter((name) => !ours.includes(name) && !name.endsWith(EDITION)));
}
