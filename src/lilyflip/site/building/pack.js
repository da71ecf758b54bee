/** Runs packing.py inside Pyodide, whose Python is the one that must compile the modules. */

import { loadPyodide } from "pyodide";

const { sources, out } = JSON.parse(process.argv[2]);
const python = await loadPyodide({
  env: { PYTHONPATH: "/source/0:/source/1", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
for (const [place, folder] of sources.entries()) python.mountNodeFS(`/source/${place}`, folder);
python.mountNodeFS("/out", out);
python.runPython(`
import importlib
importlib.invalidate_caches()
import lilyflip.site.building.packing as packing
packing.pack("/source/", "/out")
`);
