/** Joins the core's WebAssembly module to kernel/wasm.py. */

/**
 * @param {ArrayBuffer} code
 * @param {() => boolean} cancelled
 */
export async function loadCore(code, cancelled) {
  const host = { milliseconds: () => performance.now(), cancelled };
  const { instance } = await WebAssembly.instantiate(code, { host });
  const { memory, ...calls } = /** @type {any} */ (instance.exports);
  calls._initialize();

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
    for (const [place, each] of given.entries()) if (typeof each === "object") calls.release(passed[place]);
    return result;
  }

  /** @param {number[]} given */
  function run(...given) {
    const { buffer, byteOffset, length } = read(calls.run(...given));
    return new Int16Array(buffer, byteOffset, length / 2).join();
  }

  return { invoke, run };
}
