/** The worker: it fetches what is missing, starts Python, and then does one job at a time. */

import { keptNames } from "../shell/device/caches.js";
import { collectGarbage } from "../shell/device/garbage.js";
import { Lookout } from "../shell/device/stop-flag.js";
import { contentOf, downloadsFor } from "./downloads.js";
import { startPython } from "./python.js";

/**
 * @typedef {"downloading" | "stalled" | "waking" | "ready" | "failed"} Startup
 * @typedef {{startup: Startup, share?: number} | {view: string} | {isLong: true} | {done: true, refused?: string, sawFlag: boolean}} Report
 */

const RETRY_MS = 2000;
const SETTLING_MS = 1000;
const LANGUAGE = self.name;

/** @param {Report} report */
const tell = (report) => postMessage(report);

async function fetchFiles() {
  // @ts-expect-error The build fills this in.
  const [wanted, kept] = [downloadsFor(BUILT_DOWNLOADS, LANGUAGE), await keptNames()];
  const total = wanted
    .flatMap(([, { name, parts }]) => (kept.includes(name) ? [] : parts))
    .reduce((sum, { size }) => sum + size, 0);
  const arrived = new Map();
  let share = 0;

  /** @type {(part: import("./downloads.js").Part, bytes: number) => void} */
  function count({ path, size }, bytes) {
    const earlier = arrived.get(path) ?? 0;
    if (bytes <= earlier || bytes > size) return;
    arrived.set(path, bytes);
    share += (bytes - earlier) / total;
    tell({ startup: "downloading", share });
  }

  /** @param {[string, import("./downloads.js").Download]} entry */
  async function fetchFile([role, download]) {
    for (;;) {
      try {
        return [role, await contentOf(download, count)];
      } catch {
        tell({ startup: "stalled", share });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  if (total) tell({ startup: "downloading", share });
  return Object.fromEntries(await Promise.all(wanted.map(fetchFile)));
}

async function start() {
  const lookout = new Lookout();
  const answer = await startPython(fetchFiles(), () => tell({ startup: "waking", share: 1 }), lookout.isRaised);
  const page = { is_cancelled: lookout.isRaised, say_long: () => tell({ isLong: true }) };
  addEventListener("message", ({ data: { operation, request, flag } }) => {
    lookout.watch(flag);
    const refused = answer(operation, request, (view) => tell({ view }), page);
    tell({ done: true, refused, sawFlag: lookout.hasSeen });
  });
  tell({ startup: "ready" });
  setTimeout(collectGarbage, SETTLING_MS);
}

start().catch((error) => {
  console.error(error);
  tell({ startup: "failed" });
});
