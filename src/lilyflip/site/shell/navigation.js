/** Links, Back and Forward, which show another page without loading the document again. */

import { find } from "../parts/dom.js";
import { dropOthersPlace } from "./address.js";
import { dismiss, notify } from "./notices.js";
import { fetchPage, NeedsLoad, openPage, pageAt, pages, putIn, scriptComing } from "./pages.js";
import { isOutOfDate, reopen } from "./players/roster.js";
import { tab } from "./storage/tab.js";
import { showWaiting } from "./transport/trouble.js";
import { endVisit, shownPage } from "./visit.js";
import { text } from "./words.js";

const DROPPED = "dropped";

/** Counts the wishes to be somewhere else. Only the latest is carried out. */
let wishes = 0;
let isOutdated = false;

/** The next page will be loaded afresh, since there is a newer version of Lilyflip. */
export function renewAtNextPage() {
  isOutdated = true;
}

/**
 * As `location.assign`. If the page cannot be had, the player is told, and stays where they are.
 * @param {string} address
 */
export async function navigate(address) {
  const [url, wish] = [new URL(address, location.href), ++wishes];
  const wanted = String(pageAt(url));
  if (wanted === shownPage() && url.hash) return location.assign(url.hash);
  try {
    if (isOutdated) throw new NeedsLoad();
    const [page] = await showWaiting(Promise.all([fetchPage(wanted), scriptComing]));
    if (wish !== wishes) return;
    leave();
    history[url.href === location.href ? "replaceState" : "pushState"](null, "", url);
    putIn(page);
    arrive();
    openPage();
  } catch (error) {
    const isThere = error instanceof NeedsLoad && (await canShow(url));
    if (wish !== wishes) return;
    if (isThere) return location.assign(url);
    notify(text("pages/shared.network.no-page"), { brief: true });
    dispatchEvent(new Event("unreachable"));
  }
}

function leave() {
  if (shownPage() !== null) tab.set(`scroll:${shownPage()}`, String(scrollY));
  endVisit();
  dismiss(DROPPED);
}

/**
 * The address has changed already, so there is nowhere to stay.
 * @param {string} address
 * @param {number} wish
 */
async function awaitPage(address, wish) {
  while (wish === wishes) {
    try {
      return await fetchPage(address);
    } catch (error) {
      const isThere = error instanceof NeedsLoad && (await canShow(location.href));
      if (wish !== wishes) return;
      if (isThere) return location.reload();
      notify(text("pages/shared.network.dropped"), { name: DROPPED });
      await new Promise((resolve) => (AbortSignal.timeout(RETRY_MS).onabort = resolve));
    }
  }
}

/** Starts at the top, or at the part that the address names. A screen reader says the heading that gets the focus. */
function arrive() {
  const part = document.getElementById(location.hash.slice(1));
  focusOn(part ?? find("#page h1"));
  if (part) part.scrollIntoView();
  else scrollTo(0, 0);
}

/** @param {HTMLElement} element */
function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** After Back or Forward. A page that is at hand is put in at once, so that the browser can restore its scrolling. */
async function followHistory() {
  const wish = ++wishes;
  dropOthersPlace();
  const wanted = pageAt(location);
  if (wanted === undefined || wanted === shownPage()) return;
  if (scriptComing) await scriptComing;
  if (wish !== wishes) return;
  leave();
  const known = pages.get(wanted);
  find("#page").inert = !known;
  const page = known ?? (await awaitPage(wanted, wish));
  if (!page || wish !== wishes) return;
  dismiss(DROPPED);
  const { focused } = page;
  putIn(page);
  focusOn(find("#page h1"));
  if (focused instanceof HTMLElement && page.content.contains(focused)) focusOn(focused);
  if (!known) scrollTo(0, Number(tab.get(`scroll:${wanted}`)));
  openPage();
}

/** @param {MouseEvent} click */
function followLink(click) {
  const link = /** @type {Element} */ (click.target).closest("a");
  const isPlain = !(click.defaultPrevented || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey);
  if (!link || !isPlain || link.target || pageAt(link) === undefined) return;
  click.preventDefault();
  navigate(link.href);
}

/**
 * Some browsers report a change of fragment between two pages too, which is no news to the page that has just opened.
 * @param {HashChangeEvent} change
 */
function keepToOnePage(change) {
  if (pageAt(new URL(change.oldURL)) !== pageAt(location)) change.stopImmediatePropagation();
}

export function startNavigation() {
  addEventListener("click", followLink);
  addEventListener("popstate", followHistory);
  addEventListener("hashchange", keepToOnePage);
  addEventListener("pagehide", endVisit);
  addEventListener("pageshow", ({ persisted }) => persisted && (isOutOfDate() ? reopen() : followHistory()));
  dropOthersPlace();
  openPage();
}
