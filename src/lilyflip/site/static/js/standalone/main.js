/** Runs on every page of the static site: starts Python, and has the site kept for use with no network. */

import { consult } from "../history/consult.js";
import { currentLook } from "../look.js";
import { language, top } from "../words.js";
import { recallAnswer } from "./answers.js";
import { carrier, started } from "./carrier.js";

// So that Lessons opens at once, even the first time.
started.then(async () => {
  const request = { look: currentLook(), language };
  const { signal } = new AbortController();
  if (await recallAnswer("lessons", request)) return;
  await carrier.call("lessons", request, signal).catch(() => {});
  await consult("history/lessons", {}, signal).catch(() => {});
});

addEventListener("load", async () => {
  // There is none on a plain HTTP address, or in some private windows.
  const registration = await navigator.serviceWorker?.register(`${top}service-worker.js`).catch(() => undefined);
  if (registration) (await navigator.serviceWorker.ready).active?.postMessage({ running: import.meta.url, language });
});
