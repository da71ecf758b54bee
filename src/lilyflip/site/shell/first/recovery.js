/** Loads the page again if a part of it fails or hangs, but never while that would end on the browser's error page. */

const TRIES = "lilyflip-reloads";
const PATIENCE_MS = 5000;
const RETRY_MS = 1500;

/** @type {AbortSignal | null} Aborts when the parts of the page have stopped coming. Null once they have all come. */
let loading = null;
let isReloading = false;

/** @param {number} [count] Without it, this reads how many times running the page has failed to load. */
function failures(count) {
  try {
    if (count !== undefined) sessionStorage.setItem(TRIES, String(count));
    return Number(sessionStorage.getItem(TRIES));
  } catch (_error) {
    return 1;
  }
}

/**
 * A hotel's sign-in page does not count.
 * @param {string | URL} address
 */
function canShow(address) {
  return fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(2 * PATIENCE_MS) })
    .then((response) => response.text())
    .then((html) => html.includes("data-edition"))
    .catch(() => false);
}

/** @param {string} [address] Of another page, which then takes this one's place. */
function reloadWhenReachable(address) {
  if (isReloading) return;
  isReloading = true;
  const earlier = failures();
  failures(earlier + 1);
  const attempt = () =>
    canShow(address || location.href).then((isThere) => {
      if (isThere) return address ? location.replace(address) : location.reload();
      tryAfter(RETRY_MS);
    });
  /** @param {number} milliseconds */
  function tryAfter(milliseconds) {
    const notice = document.getElementById("dropped");
    if (notice) notice.hidden = false;
    AbortSignal.timeout(milliseconds).onabort = attempt;
  }
  if (earlier) tryAfter(RETRY_MS * Math.min(earlier, 5));
  else attempt();
}

/** Patience grows with each failure, since the network may only be very slow. */
function expectParts() {
  const own = AbortSignal.timeout(PATIENCE_MS * (1 + failures()));
  own.onabort = () => loading === own && reloadWhenReachable();
  loading = own;
}

// biome-ignore lint/correctness/noUnusedVariables: the shell calls it
function partsHaveCome(areAll = true) {
  loading = null;
  if (areAll && !isReloading) failures(0);
}

/** @param {Event} event */
function recoverFrom({ target }) {
  if (loading && target instanceof Element && target.matches("script, [rel=stylesheet]")) reloadWhenReachable();
}

if (hasNewScripting()) {
  expectParts();
  new PerformanceObserver(() => loading && expectParts()).observe({ type: "resource" });
  addEventListener("error", recoverFrom, true);
}
