/** Has the service worker keep the site, until it is kept and whenever it no longer is, and moves on to a new edition. */

import { find } from "../../parts/dom.js";
import { renewAtNextPage } from "../navigation.js";
import { dismiss, notify } from "../notices.js";
import { fetchPage } from "../pages.js";
import { tab } from "../storage/tab.js";
import { language, text, top } from "../words.js";
import { fetchEdition } from "./edition.js";

/** @typedef {"kept" | "coming" | "stalled" | "cannot"} State */

const [FIRST_RETRY_MS, LONGEST_RETRY_MS, CHECK_MS] = [2000, 15_000, 30_000];
// A browser ends a service worker that has worked for five minutes, and it may do so sooner.
const PATIENCE_MS = 120_000;
const USUAL_PAGES = ["lessons", "puzzles", "", "review"];
const root = document.documentElement;

let [hasPython, isTouched, isTimeToLook, hasToldOfTrouble] = [false, false, true, false];
let wake = () => {};

/** @param {State} state */
function show(state) {
  const words = text("pages/shared.kept", { state });
  find("#kept").textContent = words;
  // The progress bar speaks for the first download.
  const isTrouble = state === "stalled" && hasPython;
  if (isTrouble && !hasToldOfTrouble) notify(words, { name: "kept", brief: true });
  hasToldOfTrouble = isTrouble;
  if (state === "kept") dismiss("kept");
  root.dataset.kept = state;
}

/** @returns {Promise<ServiceWorker>} Throws unless one is in charge, or takes charge. */
async function serviceWorker() {
  const known = await navigator.serviceWorker.getRegistration(top);
  const isOurs = known?.scope === top && known.active;
  const registration = isOurs ? known : await navigator.serviceWorker.register(`${top}service-worker.js`);
  const coming = !registration.active && (registration.installing ?? registration.waiting);
  while (coming && !["activated", "redundant"].includes(coming.state))
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  if (!registration.active) throw new Error("the service worker was not installed");
  return registration.active;
}

/** @returns {Promise<import("../../workers/editions.js").News>} */
async function askToKeep() {
  const [worker, { port1, port2 }] = [await serviceWorker(), new MessageChannel()];
  /** @type {import("../../workers/editions.js").Wish} */
  const wish = { running: String(root.dataset.edition), language, hasPython, looks: isTimeToLook };
  isTimeToLook = false;
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => resolve(data);
    AbortSignal.timeout(PATIENCE_MS).onabort = reject;
    worker.postMessage(wish, [port2]);
  });
}

/** From the device, so that they open at once even the first time. */
async function fetchUsualPages() {
  for (const address of USUAL_PAGES) await fetchPage(address).catch(() => {});
}

/** Nobody is interrupted: a page that is in use keeps its edition until it is left. */
function renew() {
  if (isTouched) renewAtNextPage();
  else reloadWhenReachable();
}

/** The host no longer has the downloads of an edition that it has replaced. */
async function renewIfStranded() {
  const latest = await fetchEdition().catch(() => null);
  if (!latest || latest.folder === root.dataset.edition) return;
  // If a reload has not brought it, it may be only half uploaded.
  if (tab.get("sought") === latest.folder && performance.now() < LONGEST_RETRY_MS) return;
  tab.set("sought", latest.folder);
  reloadWhenReachable();
}

/** @param {number} milliseconds */
const rest = (milliseconds) =>
  new Promise((resolve) => {
    wake = () => resolve(undefined);
    AbortSignal.timeout(milliseconds).onabort = resolve;
  });

function lookAgain() {
  isTimeToLook = true;
  wake();
}

/** @param {Promise<unknown>} started Python has all its downloads by then. */
export async function keepSite(started) {
  for (const gesture of ["pointerdown", "keydown"]) addEventListener(gesture, () => (isTouched = true), true);
  /** @type {Promise<unknown> | null} */
  let looking = null;
  addEventListener("stalled", () => (looking ??= renewIfStranded().then(() => (looking = null))));
  // There is none on a plain HTTP address, or in some private windows.
  if (!navigator.serviceWorker) return show("cannot");
  addEventListener("online", lookAgain);
  document.addEventListener("visibilitychange", () => document.hidden || lookAgain());
  for (const occasion of ["leave", "unreachable"]) addEventListener(occasion, () => wake());
  started.then(() => {
    hasPython = true;
    wake();
  });
  for (let retry = FIRST_RETRY_MS; ; ) {
    const hadPython = hasPython;
    const news = await askToKeep().catch((error) => ({ state: stateAfter(error), folder: root.dataset.edition }));
    show(news.state);
    if (news.state === "kept" && hasPython && news.folder === root.dataset.edition) fetchUsualPages();
    if (news.folder !== root.dataset.edition) renew();
    if (hasPython !== hadPython) continue;
    await rest(news.state === "stalled" ? retry : CHECK_MS);
    retry = news.state === "stalled" ? Math.min(2 * retry, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
  }
}

/** @type {(error: any) => State} */
const stateAfter = (error) => (["SecurityError", "NotSupportedError"].includes(error?.name) ? "cannot" : "stalled");
