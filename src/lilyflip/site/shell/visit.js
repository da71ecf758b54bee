/**
 * A page's time on the screen. Its scripts run once, and then lie idle while another page is shown, so all that they
 * start ends with the visit, and all that they listen for outside their own elements waits for the next.
 */

let visit = new AbortController();
/** @type {string | null} */
let shown = String(document.documentElement.dataset.page);

/** The address of the page that is shown. Null between two. */
export const shownPage = () => shown;

/** Aborts when the page that is shown is left. */
export const thisVisit = () => visit.signal;

/** @param {string} page */
export function beginVisit(page) {
  [visit, shown] = [new AbortController(), page];
}

/** A "leave" event on the window gives the page its last word. */
export function endVisit() {
  if (shown === null) return;
  dispatchEvent(new Event("leave"));
  shown = null;
  visit.abort();
}

/**
 * Listens, on every visit, for the page whose script calls this.
 * @param {Window | Document} target
 * @param {string} type
 * @param {(event: any) => unknown} listener
 */
export function listen(target, type, listener) {
  const own = shown;
  target.addEventListener(type, (event) => own === shown && listener(event));
}

/**
 * Until the end of this visit.
 * @param {number} milliseconds
 * @param {() => void} action
 */
export function repeat(milliseconds, action) {
  const timer = setInterval(action, milliseconds);
  visit.signal.addEventListener("abort", () => clearInterval(timer));
}
