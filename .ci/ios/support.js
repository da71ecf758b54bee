/** What the oldest iOS that we support can do, by MDN's compatibility data. */

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// iOS 16.7 added nothing to Safari, and the notice for old browsers lets 16.5 in.
export const OLDEST = "16.5";

/** Whether a feature in `data` is missing there, or needs a prefix or a flag. */
export function isTooNew(feature) {
  const support = feature?.__compat?.support.safari_ios;
  const since = (version) => version && Number(version.replace("≤", "")) <= Number(OLDEST);
  const works = (way) =>
    since(way.version_added) && !since(way.version_removed) && !(way.prefix || way.alternative_name || way.flags);
  return Boolean(support) && ![support].flat().some(works);
}
