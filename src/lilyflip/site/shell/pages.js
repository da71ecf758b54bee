/** Fetches pages, and puts one at a time into the document. A page is kept once it has come. */

import { find } from "../parts/dom.js";
import { fetchPatiently, patience } from "./transport/patience.js";
import { beginVisit, thisVisit } from "./visit.js";
import { addMessages, top } from "./words.js";

/**
 * @typedef {object} Page
 * @property {string} address
 * @property {string} title
 * @property {HTMLElement} content
 * @property {HTMLLinkElement} sheet
 * @property {string[]} scripts The addresses of its entry, if it has one, and of all that this may import.
 * @property {{onVisit?: () => void}} [script] Once it has run. `onVisit` shows what the address names, on every visit.
 * @property {Element | null} [focused] When it was left.
 */

const { dataset } = document.documentElement;
const ADDRESSES = String(dataset.pages).split(" ");
const FOLDER = new URL(".", location.href).href;

/** The page can be shown only in a new document: it is of another edition, or a module has failed in this one. */
export class NeedsLoad extends Error {}

/** @type {(address: string, within: Document) => Page} */
const pageIn = (address, within) => ({
  address,
  title: within.title,
  content: find("#page", within),
  sheet: find("[data-for-page]", within),
  scripts: (find("#page", within).dataset.scripts?.match(/\S+/g) ?? []).map(
    (path) => `${top}${dataset.edition}/${path}`,
  ),
});

export const firstPage = pageIn(String(dataset.page), document);
export const pages = new Map([[firstPage.address, firstPage]]);
let current = firstPage;

/** @type {Promise<unknown> | null} A page's script looks for its elements, so no other may come until it has run. */
export let scriptComing = null;

/**
 * @param {{origin: string, pathname: string}} url
 * @returns {string | undefined} Unless it is outside the shell.
 */
export const pageAt = ({ origin, pathname }) => ADDRESSES.find((each) => FOLDER + each === origin + pathname);

/**
 * Throws if it cannot be had.
 * @param {string} address
 */
export async function fetchPage(address) {
  const known = pages.get(address);
  if (known) return known;
  const html = await (await fetchPatiently(FOLDER + address, "no-cache")).text();
  const fetched = new DOMParser().parseFromString(html, "text/html");
  const page = pageIn(address, fetched);
  if (fetched.documentElement.dataset.edition !== dataset.edition) throw new NeedsLoad();
  page.sheet.media = "not all";
  const preloads = page.sheet.relList.supports("modulepreload") ? page.scripts : [];
  const links = preloads.map((href) => Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  const { signal, waitOn } = patience();
  try {
    await Promise.all([page.sheet, ...links].map((link) => load(link, signal).then(waitOn)));
  } catch {
    page.sheet.remove();
    throw new NeedsLoad();
  } finally {
    for (const link of links) link.remove();
  }
  addMessages(fetched);
  // An impatient second tap may have fetched it meanwhile.
  if (pages.has(address)) page.sheet.remove();
  else pages.set(address, page);
  return /** @type {Page} */ (pages.get(address));
}

/** @type {(link: HTMLLinkElement, signal: AbortSignal) => Promise<unknown>} */
const load = (link, signal) =>
  new Promise((resolve, reject) => {
    signal.addEventListener("abort", reject);
    document.head.append(Object.assign(link, { onload: resolve, onerror: reject }));
  });

/** @param {Page} page */
export function putIn(page) {
  current.focused = document.activeElement;
  if (page !== current) {
    current.sheet.media = "not all";
    page.sheet.media = "all";
    current.content.replaceWith(page.content);
  }
  current = page;
  page.content.inert = false;
  document.title = page.title;
  dataset.page = page.address;
  /** @type {NodeListOf<HTMLAnchorElement>} */
  const links = document.querySelectorAll(".masthead nav a, #menu nav a");
  for (const link of links) {
    if (pageAt(link) === page.address) link.setAttribute("aria-current", "page");
    else if (pageAt(link) === page.content.dataset.place) link.setAttribute("aria-current", "true");
    else link.removeAttribute("aria-current");
  }
}

/** Begins a visit to the page that is in the document. */
export async function openPage() {
  const page = current;
  const [script] = page.scripts;
  beginVisit(page.address);
  const visit = thisVisit();
  if (script && !page.script) {
    expectParts();
    // A browser remembers a module that failed, so only a new document can try it again.
    scriptComing = import(script).catch((error) => {
      console.error(error);
      return new Promise(() => reloadWhenReachable());
    });
    page.script = /** @type {Page["script"]} */ (await scriptComing);
    scriptComing = null;
  }
  partsHaveCome();
  if (!visit.aborted && pageAt(location) === page.address) page.script?.onVisit?.();
}
