/** Starts Python in a worker. The first start takes seconds, so it leaves a snapshot of its memory for the next. */

import { unzipSync } from "fflate";
import { keep, recall } from "../shell/device/caches.js";
import { loadCore } from "./core.js";
import { copyChanges, pack, unpack } from "./snapshot.js";

/** @typedef {Record<import("./downloads.js").Role, ArrayBuffer>} Files */

// @ts-expect-error The build fills this in.
const SNAPSHOT = `snapshot ${BUILT_PYTHON}`;
const APP = "/app";
const CORE = "lilyflip_core";
const WARM_UP = `from lilyflip.site import carrier; carrier.warm_up(${JSON.stringify(self.name || "en")})`;

/**
 * @param {Promise<Files>} coming
 * @param {() => void} onSlowStart
 * @param {() => boolean} isCancelled
 * @returns {Promise<(operation: string, request: string, send: (view: string) => void, page: object) => string | undefined>}
 *   It is `answer` in site/carrier.py.
 */
export async function startPython(coming, onSlowStart, isCancelled) {
  const [files, kept] = await Promise.all([coming, recall(SNAPSHOT)]);
  let started = kept && (await restore(files, kept, isCancelled).catch(() => undefined));
  if (!started) {
    onSlowStart();
    started = await restore(files, await prepare(files), isCancelled);
  }
  const { python, core } = started;
  if (python.runPython(WARM_UP)) free(await save(python, core));
  free(...Object.values(files));
  python.runPython("carrier.drop_loaded_code()");
  python.registerJsModule(CORE, core.calls);
  return python.runPython("carrier.answer");
}

/**
 * Makes the first snapshot. Unpacking the weights takes memory that WebAssembly never gives back, so this Python is let go.
 * @param {Files} files
 */
async function prepare(files) {
  // Pyodide listens for messages to run its timers, which nothing here uses. A listener would keep it alive for ever.
  const { addEventListener, MessageChannel } = self;
  Object.assign(self, { addEventListener() {}, MessageChannel: undefined });
  const loading = load(files).finally(() => Object.assign(self, { addEventListener, MessageChannel }));
  const [python, core] = [await loading, await loadCore(files.core, () => false)];
  python.runPython(WARM_UP);
  python.registerJsModule(CORE, core.calls);
  python.runPython("carrier.load_weights()");
  python.unregisterJsModule(CORE);
  python.runPython(`import sys; del sys.modules["${CORE}"]`);
  return save(python, core);
}

/**
 * @param {import("pyodide").PyodideAPI} python
 * @param {{memory: () => Uint8Array<ArrayBuffer>}} core
 */
async function save(python, core) {
  // A snapshot can hold nothing of JavaScript's. All that is left of that are the first core's functions, unused.
  const image = /** @type {Uint8Array<ArrayBuffer>} */ (python.makeMemorySnapshot({ serializer: () => 0 }));
  const packed = pack({ python: image, core: core.memory() });
  free(image.buffer);
  await keep(SNAPSHOT, packed);
  return packed;
}

/**
 * @param {Files} files
 * @param {ArrayBuffer} packed
 * @param {() => boolean} isCancelled
 */
async function restore(files, packed, isCancelled) {
  const snapshot = unpack(packed);
  free(packed);
  const core = await loadCore(files.core, isCancelled, snapshot.core);
  const python = await load(files, snapshot.python);
  free(snapshot.core.buffer, snapshot.python.buffer);
  return { python, core };
}

/**
 * Pyodide holds on to what it was given. Handing it over to nobody frees its memory.
 * @param {ArrayBuffer[]} buffers
 */
const free = (...buffers) => structuredClone(null, { transfer: buffers });

/**
 * Pyodide would write every page of a snapshot, with `set`.
 * @param {Int8Array} memory
 * @param {Uint8Array} snapshot
 */
function restoreSparingly(memory, snapshot) {
  memory.set = (content, offset) => {
    const isSnapshot = content instanceof Uint8Array && content.buffer === snapshot.buffer;
    if (!isSnapshot) return Int8Array.prototype.set.call(memory, content, offset);
    Reflect.deleteProperty(memory, "set");
    copyChanges(memory, content);
  };
}

/**
 * @param {Files} files
 * @param {Uint8Array} [snapshot]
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
    ...{ _makeSnapshot: true, _loadSnapshot: snapshot, _snapshotDeserializer: () => ({}) },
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
      const weights = snapshot ? {} : { "lilyflip/engine/evaluation/weights.bin": new Uint8Array(files.weights) };
      const words = files.words ? unzipSync(new Uint8Array(files.words)) : {};
      const app = { ...unzipSync(new Uint8Array(files.app)), ...words, ...weights };
      for (const [path, content] of Object.entries(app)) {
        disk.mkdirTree(`${APP}/${path}`.replace(/\/[^/]*$/, ""));
        disk.writeFile(`${APP}/${path}`, content, /** @type {{}} */ ({ canOwn: true }));
      }
    },
  });
}
