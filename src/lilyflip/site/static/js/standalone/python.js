/** Starts Python in a worker. The first start takes seconds, so it leaves a snapshot of its memory for the next. */

import { unzipSync } from "fflate";
import { loadCore } from "./core.js";
import { EDITION } from "./downloads.js";
import { drop, keep, recall } from "./kept.js";

/** @typedef {Record<import("./downloads.js").Role, ArrayBuffer>} Files */

const SNAPSHOT = `snapshot ${EDITION}`;
const APP = "/app";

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
    await keep(SNAPSHOT, /** @type {BufferSource} */ (python.makeMemorySnapshot()));
  }
  // Pyodide holds on to these. Handing them over to nobody frees their memory.
  structuredClone(null, { transfer: [files.python, files.pyodide, ...(snapshot ? [snapshot] : [])] });
  python.registerJsModule("lilyflip_core", core);
  return python.runPython("carrier.answer");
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
