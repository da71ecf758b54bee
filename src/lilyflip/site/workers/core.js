/** Joins the core's WebAssembly module to kernel/wasm.py. */

import { copyChanges } from "./snapshot.js";

const WASM_PAGE = 2 ** 16;

/**
 * @param {ArrayBuffer} code
 * @param {() => boolean} cancelled
 * @param {Uint8Array} [snapshot] Of its memory.
 */
export async function loadCore(code, cancelled, snapshot) {
  const host = { milliseconds: () => performance.now(), cancelled };
  const { instance } = await WebAssembly.instantiate(code, { host });
  const { memory, ...calls } = /** @type {any} */ (instance.exports);
  calls._initialize();
  if (snapshot) {
    memory.grow((snapshot.length - memory.buffer.byteLength) / WASM_PAGE);
    copyChanges(new Uint8Array(memory.buffer), snapshot);
  }

  /** @param {number} address Of the core's `Bytes`: a size and a pointer. */
  function read(address) {
    const [size, start] = new Uint32Array(memory.buffer, address, 2);
    return new Uint8Array(memory.buffer, start, size);
  }

  /** @param {import("pyodide/ffi").PyBuffer} bytes */
  function copyIn(bytes) {
    const view = bytes.getBuffer("u8");
    const address = calls.allocate(view.nbytes);
    read(address).set(view.data);
    view.release();
    return address;
  }

  /**
   * @param {string} name
   * @param {any[]} given Numbers, and Python's `bytes`.
   */
  function invoke(name, ...given) {
    const passed = given.map((each) => (typeof each === "object" ? copyIn(each) : each));
    const result = calls[name](...passed);
    for (const address of passed.filter((_, place) => typeof given[place] === "object")) {
      // Zeros cost a snapshot nothing.
      read(address).fill(0);
      calls.release(address);
    }
    return result;
  }

  /** @param {number[]} given */
  function run(...given) {
    const { buffer, byteOffset, length } = read(calls.run(...given));
    return new Int16Array(buffer, byteOffset, length / 2).join();
  }

  return { calls: { invoke, run }, memory: () => new Uint8Array(/** @type {ArrayBuffer} */ (memory.buffer)) };
}
