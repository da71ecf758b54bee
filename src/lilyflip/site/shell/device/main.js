/** Starts the shell on the static site: starts Python, and has the site kept for use with no network. */

import { consult } from "../history/consult.js";
import { currentLook } from "../look.js";
import { startShell } from "../shell.js";
import { language } from "../words.js";
import { recallAnswer } from "./answers.js";
import { carrier, started } from "./carrier.js";
import { keepSite } from "./keeping.js";

// So that Lessons opens at once, even the first time.
started.then(async () => {
  const request = { look: currentLook(), language };
  const { signal } = new AbortController();
  if (await recallAnswer("lessons", request)) return;
  // One at a time, since a job that has to wait starts a second worker.
  await carrier.call("lessons", request, signal).catch(() => {});
  await consult("history/lessons", {}, signal).catch(() => {});
});

startShell(carrier).then(() => keepSite(started));
