/** Starts the shell on the static site: starts Python, and has the site kept for use with no network. */

import { firstPage } from "../pages.js";
import { startShell } from "../shell.js";
import { carrier, started } from "./carrier.js";
import { collectAfterTaps } from "./garbage.js";
import { keepSite } from "./offline.js";
import { canRun } from "./starting.js";

// The page's own script comes after the progress bar. As an element, it still holds back the "load" event.
const [src] = firstPage.scripts;
if (src) document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
startShell(carrier).then(() => (canRun() ? keepSite(started) : undefined));
collectAfterTaps();
