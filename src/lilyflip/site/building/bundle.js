/** Runs esbuild with the options given, and with the worker as the pages' carrier. */

import { join } from "node:path";
import { build } from "esbuild";

/** @type {import("esbuild").Plugin} */
const workerAsCarrier = {
  name: "worker as carrier",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/server\.js$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, "standalone/carrier.js"),
    }));
  },
};

await build({ bundle: true, minify: true, plugins: [workerAsCarrier], ...JSON.parse(process.argv[2]) });
