/** Runs esbuild with the options given. */

import { build } from "esbuild";

await build({ bundle: true, minify: true, ...JSON.parse(process.argv[2]) });
