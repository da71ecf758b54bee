/** Answers for the site from the edition that is kept. It knows nothing of any one edition, so it seldom changes. */

import { unzipSync } from "fflate";
import { HOME } from "../shell/device/caches.js";
import { fetchEdition } from "../shell/device/edition.js";
import { contentOf } from "./downloads.js";
import { adopt, fill, keepFor, keptEdition, NoRoom } from "./editions.js";

/** @type {any} TypeScript cannot check a page's scripts and a service worker together. */
const scope = self;
/** @type {{pages: string[], dropped: Record<string, string>}} The addresses, and each language's words for a drop. */
// @ts-expect-error The build fills this in.
const { pages: ADDRESSES, dropped: DROPPED } = BUILT_SITE;

// How long a visit waits to hear of a later edition, and then for that to come. The page goes on waiting.
const [LOOK_MS, ADOPT_MS] = [1000, 3000];
/** @type {Record<string, string>} */
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
};

/** @type {(body: any, kind: string, status?: number) => Response} */
const reply = (body, kind, status) => new Response(body, { status, headers: { "Content-Type": TYPES[kind] } });

/** @param {number} milliseconds */
const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {Map<string, Record<string, Uint8Array>>} */
const unzipped = new Map();

/** @param {import("./downloads.js").Download} download */
async function filesIn(download) {
  const files = unzipped.get(download.name) ?? unzipSync(new Uint8Array(await contentOf(download)));
  unzipped.set(download.name, files);
  return files;
}

/** @type {Map<string, Promise<Record<string, Uint8Array> | undefined>>} By folder, so that its many files come fast. */
const assets = new Map();

/**
 * @param {Request} request
 * @param {string} path
 */
async function asset(request, path) {
  const folder = path.startsWith("static-") ? path.split("/")[0] : "";
  const opening = assets.get(folder) ?? keptEdition(folder).then((kept) => kept && filesIn(kept.downloads.assets));
  if (folder) assets.set(folder, opening);
  const file = (await opening.catch(() => undefined))?.[path];
  if (file) return reply(file, path.slice(path.lastIndexOf(".") + 1));
  assets.delete(folder);
  return (await caches.match(request)) ?? fetch(request);
}

/**
 * A page is given only if all of its language is kept, so that the player can go on from there.
 * @param {string} language
 * @param {string} address
 */
async function keptPage(language, address) {
  const edition = /** @type {import("./editions.js").Edition} */ (await keptEdition());
  await fill(edition, [language], false);
  return new TextDecoder().decode((await filesIn(edition.downloads[`pages-${language}`]))[`${address}.html`]);
}

/**
 * It never redirects, since Safari before 17 would drop the fragment.
 * @param {any} event
 * @param {string} language
 * @param {string} address
 * @param {string} path
 */
async function page(event, language, address, path) {
  const isVisit = event.request.mode === "navigate";
  if (isVisit) {
    const looking = fetchEdition();
    const adopting = looking.then((latest) => adopt(latest, [language])).catch(() => {});
    event.waitUntil(adopting);
    if (await Promise.race([looking.catch(() => {}), after(LOOK_MS)])) await Promise.race([adopting, after(ADOPT_MS)]);
  }
  let isFull = false;
  const html = await keptPage(language, address)
    .catch(async () => {
      await adopt(await fetchEdition(), [language]);
      return keptPage(language, address);
    })
    .catch((error) => {
      isFull = error instanceof NoRoom;
    });
  // Only at a folder's address does a page need its <base>.
  if (html) return reply(path.endsWith("/") ? html : html.replace('<base href="../">', ""), "html");
  // There may only be no room to keep it.
  const fetched = isFull && (await fetch(event.request).catch(() => null));
  if (fetched) return fetched;
  if (!isVisit) return Response.error();
  if (language !== "en" && (await keptEdition())) return forward(HOME.pathname + address);
  const head = '<meta name="viewport" content="width=device-width"><meta http-equiv="refresh" content="3">';
  return reply(
    `<!doctype html><html lang="${language}">${head}<title>Lilyflip</title><p>${DROPPED[language]}`,
    "html",
    503,
  );
}

/** @param {string} path */
const forward = (path) =>
  reply(`<script>location.replace(${JSON.stringify(path)} + location.search + location.hash)</script>`, "html");

/** @param {any} event */
function respond(event) {
  const path = new URL(event.request.url).pathname.slice(HOME.pathname.length).replace(/index\.html$/, "");
  const [first, ...rest] = path.split("/");
  const language = first !== "en" && Object.hasOwn(DROPPED, first) ? first : "en";
  const address = (language === "en" ? path : rest.join("/")).replace(/\/$/, "");
  if (path === language) return forward(`${HOME.pathname}${path}/`);
  if (ADDRESSES.includes(address)) return page(event, language, address, path);
  return path.startsWith("static-") || path === "manifest.json" ? asset(event.request, path) : undefined;
}

async function openAddresses() {
  /** @type {{url: string}[]} */
  const open = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  return open.flatMap(({ url }) => (url.startsWith(HOME.href) ? url : []));
}

const isAlone = async () => (await openAddresses()).length < 2;

async function install() {
  const latest = await fetchEdition();
  const addresses = await openAddresses();
  const isReplacing = Boolean(scope.registration.active);
  const isOpen = (/** @type {string} */ language) => addresses.some((each) => each.startsWith(`${HOME}${language}/`));
  await adopt(latest, latest.languages.filter(isOpen), isReplacing).catch((error) => {
    // Only a worker that is in charge can tell the page so.
    if (isReplacing || !(error instanceof NoRoom)) throw error;
  });
  await scope.skipWaiting();
}

/**
 * The site's address without its last slash lies outside a service worker's reach. The host answers it with a lasting
 * redirect, which the browser's own cache can then give with no network.
 */
function keepWayIn() {
  if (HOME.pathname !== "/") return fetch(HOME.href.slice(0, -1), { redirect: "manual" }).catch(() => {});
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(install()),
  activate: (event) => event.waitUntil(scope.clients.claim()),
  message(event) {
    const answering = keepFor(event.data, isAlone).then((news) => event.ports[0]?.postMessage(news));
    event.waitUntil(Promise.all([answering, event.data.looks && keepWayIn()]));
  },
  fetch(event) {
    const { method, url } = event.request;
    const response = method === "GET" && url.startsWith(HOME.href) && respond(event);
    if (response) event.respondWith(response);
  },
};
for (const [name, listener] of Object.entries(listeners)) scope.addEventListener(name, listener);
