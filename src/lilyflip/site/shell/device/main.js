/** Starts the shell on the static site: starts Python, and has the site kept for use with no network. */

import { firstPage } from "../pages.js";
import { startShell } from "../shell.js";
import { carrier, started } from "./carrier.js";
import { collectGarbage } from "./garbage.js";
import { keepSite } from "./keeping.js";
import { canRun } from "./starting.js";

// By then a tap has been answered, and its discs have turned.
const SETTLING_MS = 3000;

// The page's own script comes after the progress bar. As an element, it still holds back the "load" event.
const [src] = firstPage.scripts;
if (src) document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
startShell(carrier).then(() => (canRun() ? keepSite(started) : undefined));

let isUntidy = false;
addEventListener("click", () => {
  if (isUntidy) return;
  isUntidy = true;
  AbortSignal.timeout(SETTLING_MS).onabort = () => {
    isUntidy = false;
    collectGarbage();
  };
});
