/** Starts Python in a worker. The first start takes seconds, so it leaves a snapshot of its memory for the next. */

import { unzipSync } from "fflate";
import { drop, keep, recall } from "../shell/device/kept.js";
import { loadCore } from "./core.js";

/** @typedef {Record<import("./downloads.js").Role, ArrayBuffer>} Files */

// @ts-expect-error The build fills this in.
const SNAPSHOT = `snapshot ${BUILT_PYTHON}`;
const APP = "/app";
const WORDS_A_PAGE = 2 ** 14;

/**
 * @param {Promise<Files>} coming
 * @param {() => void} onSlowStart
 * @param {() => boolean} isCancelled
 * @returns {Promise<(operation: string, request: string, send: (view: string) => void, page: object) => string | undefined>}
 *   It is `answer` in site/carrier.py.
 */
export async function startPython(coming, onSlowStart, isCancelled) {
  const [files, snapshot] = await Promise.all([coming, recall(SNAPSHOT)]);
  const core = await loadCore(files.core, isCancelled);
  let python = snapshot && (await load(files, snapshot).catch(() => drop([SNAPSHOT])));
  if (!python) {
    onSlowStart();
    python = await load(files);
  }
  if (python.runPython(`from lilyflip.site import carrier; carrier.warm_up(${JSON.stringify(self.name || "en")})`)) {
    const made = /** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot());
    await keep(SNAPSHOT, made);
    free(made.buffer);
  }
  const { weights, ...spent } = files;
  free(...Object.values(spent), ...(snapshot ? [snapshot] : []));
  python.runPython("carrier.drop_loaded_code()");
  python.registerJsModule("lilyflip_core", core);
  return python.runPython("carrier.answer");
}

/**
 * Pyodide holds on to what it was given. Handing it over to nobody frees its memory.
 * @param {ArrayBuffer[]} buffers
 */
const free = (...buffers) => structuredClone(null, { transfer: buffers });

/**
 * Memory that is never written takes no room, and much of a snapshot is zeros. Pyodide would copy it all with `set`.
 * @param {Int8Array} memory
 * @param {ArrayBuffer} snapshot
 */
function restoreSparingly(memory, snapshot) {
  memory.set = (content, offset) => {
    const isSnapshot = content instanceof Uint8Array && content.buffer === snapshot;
    if (!isSnapshot) return Int8Array.prototype.set.call(memory, content, offset);
    Reflect.deleteProperty(memory, "set");
    copyChanges(memory, content);
  };
}

/**
 * @param {Int8Array} memory
 * @param {Uint8Array} snapshot
 */
function copyChanges(memory, snapshot) {
  const from = new Int32Array(snapshot.buffer, snapshot.byteOffset, snapshot.length / 4);
  const to = new Int32Array(memory.buffer);
  for (let start = 0; start < from.length; start += WORDS_A_PAGE) {
    let [same, end] = [start, start + WORDS_A_PAGE];
    while (same < end && from[same] === to[same]) same++;
    if (same < end) to.set(from.subarray(start, end), start);
  }
}

/**
 * @param {Files} files
 * @param {ArrayBuffer} [snapshot]
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function load(files, snapshot) {
  /** @type {typeof import("./pyodide.js")} */
  const { loadPyodide, createPyodideModule } = new Function(
    `${new TextDecoder().decode(files.pyodide)};return built`,
  )();
  // Pyodide can only fetch its two files. The worker has no other use for the network by now.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? files.python : files.library, { headers });
  return loadPyodide({
    // A snapshot is made again for each new language.
    ...{ _makeSnapshot: true, _loadSnapshot: snapshot },
    async createPyodideModule(settings) {
      const module = await createPyodideModule(settings);
      // Pyodide does not make room for a snapshot that is larger than its first memory.
      const needed = snapshot?.byteLength ?? 0;
      if (needed > module.HEAPU8.length) module.growMemory(needed);
      if (snapshot) restoreSparingly(module.HEAP8, snapshot);
      return module;
    },
    indexURL: "./",
    // @ts-expect-error The build fills this in.
    lockFileContents: BUILT_LOCK_FILE,
    env: { PYTHONPATH: APP },
    async fsInit(disk) {
      const weights = new Uint8Array(files.weights);
      const words = files.words ? unzipSync(new Uint8Array(files.words)) : {};
      const app = { ...unzipSync(new Uint8Array(files.app)), ...words, "lilyflip/engine/weights.bin": weights };
      for (const [path, content] of Object.entries(app)) {
        disk.mkdirTree(`${APP}/${path}`.replace(/\/[^/]*$/, ""));
        disk.writeFile(`${APP}/${path}`, content, /** @type {{}} */ ({ canOwn: true }));
      }
    },
  });
}
