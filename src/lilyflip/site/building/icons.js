/** Draws the home screen's icons from Hop's face, with the margin that a phone may crop. */

import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";

const { face, sizes, background, folder } = JSON.parse(process.argv[2]);
const framed = readFileSync(face, "utf8").replace('viewBox="0 0 64 64"', 'viewBox="-14 -14 92 92"');

for (const size of sizes) {
  const picture = new Resvg(framed, {
    background,
    fitTo: { mode: "width", value: size },
    font: { loadSystemFonts: false },
  });
  writeFileSync(`${folder}/icon-${size}.png`, picture.render().asPng());
}
