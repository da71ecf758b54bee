/** The large files. Each comes in small gzipped parts, so that a broken download loses little. */

import { drop, HOME, keep, recall } from "../shell/device/caches.js";
import { fetchPatiently } from "../shell/transport/patience.js";

/**
 * @typedef {{path: string, size: number}} Part
 * @typedef {{name: string, parts: Part[]}} Download Its name changes whenever its content does.
 * @typedef {"pyodide" | "python" | "library" | "app" | "core" | "weights" | "words"} Role
 */

// A browser has six connections to a host. A request that had to wait for one would look as if it hung.
const AT_ONCE = 4;

/**
 * Those that are needed in a language, by role. A role that ends in a language's code is for that one alone.
 * @param {Record<string, Download>} downloads
 * @param {string} language
 * @returns {[string, Download][]}
 */
export const downloadsFor = (downloads, language) =>
  Object.entries(downloads).flatMap(([listed, download]) => {
    const role = listed.replace(`-${language}`, "");
    return role.includes("-") ? [] : [[role, download]];
  });

/**
 * A file's content, from the device or else from the host. Throws if a part cannot be had.
 * @param {Download} download
 * @param {(part: Part, bytes: number) => void} [onProgress] How much of a part has come.
 * @returns {Promise<ArrayBuffer>}
 */
export async function contentOf({ name, parts }, onProgress) {
  const kept = await recall(name);
  if (kept) return kept;
  const paths = parts.map(({ path }) => path);
  const coming = parts.map(async (part) => {
    const piece =
      (await recall(part.path)) ?? (await inTurn(() => fetchPart(part, (bytes) => onProgress?.(part, bytes))));
    onProgress?.(part, part.size);
    return piece;
  });
  await Promise.allSettled(coming);
  const unpacked = new Blob(await Promise.all(coming)).stream().pipeThrough(new DecompressionStream("gzip"));
  const content = await new Response(unpacked).arrayBuffer().catch(async (error) => {
    // Its checksum is wrong.
    for (const path of paths) doubted.add(path);
    await drop(paths);
    throw error;
  });
  if (await keep(name, content)) await drop(paths);
  return content;
}

/** The parts that the browser's own cache may hold a bad copy of. */
const doubted = new Set();

/** @type {(part: Part, onProgress: (bytes: number) => void) => Promise<ArrayBuffer>} */
async function fetchPart({ path, size }, onProgress) {
  const cache = doubted.has(path) ? "reload" : "default";
  doubted.add(path);
  const piece = await (await fetchPatiently(new URL(path, HOME), cache, onProgress)).arrayBuffer();
  // This turns away a hotel's sign-in page, and a file that is half uploaded.
  if (piece.byteLength !== size) throw new Error(`${path} has not come whole`);
  await keep(path, piece);
  return piece;
}

/** @type {Set<Promise<unknown>>} */
const running = new Set();

/**
 * @template Result
 * @param {() => Promise<Result>} work
 */
async function inTurn(work) {
  while (running.size >= AT_ONCE) await Promise.race(running);
  const result = work();
  /** @type {Promise<unknown>} */
  const ended = result.catch(() => {}).then(() => running.delete(ended));
  running.add(ended);
  return result;
}
