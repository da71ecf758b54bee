/** Pyodide's own scripts. They are large, so the build packs this as a download. */

export { loadPyodide } from "pyodide";
// @ts-expect-error
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
