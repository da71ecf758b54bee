/**
 * Keeps the site for use with no network. A version takes over only once it is whole. Every file but a page has its
 * version in its address, so a page that is already open carries on with its own.
 */

import { contentOf, dropOtherEditions, missingDownloads } from "./downloads.js";
import { HOME } from "./kept.js";

/** @type {{folder: string, languages: string[], pages: string[], files: Record<string, string>}} Each file has its integrity. */
// @ts-expect-error The build fills this in.
const { folder, languages, pages, files } = BUILT_SITE;
/** @type {any} TypeScript cannot check a page's scripts and a service worker together. */
const scope = self;

const PREFIX = `lilyflip ${HOME.pathname} `;
const CACHE = PREFIX + folder;

/** @param {string} language */
const pagesIn = (language) => pages.map((page) => (language === "en" ? page : `${language}/${page}`));

/** @param {string[]} paths */
async function keepAll(paths) {
  const cache = await caches.open(CACHE);
  await Promise.all(
    paths.map(async (path) => (await cache.match(path || "./")) ?? cache.put(path || "./", await fresh(path))),
  );
}

/** The English pages are the way in to any language. Another's are kept once it has been used. */
async function install() {
  const wereKept = await Promise.all(languages.map((language) => caches.match(`${language}/`)));
  const used = languages.filter((language, index) => language === "en" || wereKept[index]);
  await keepAll([...used.flatMap(pagesIn), ...Object.keys(files)]);
  // On a first visit the page fetches these itself, and shows its progress.
  for (const language of scope.registration.active ? used : []) {
    for (const download of await missingDownloads(language)) await contentOf(download);
  }
  await scope.skipWaiting();
}

/** @param {string} path */
async function fresh(path) {
  if (path in files)
    return fetch(path, { integrity: files[path], cache: path.startsWith(folder) ? "default" : "no-cache" });
  // Some hosts add to a page, so it is known by the folder that it names.
  const page = await (await fetch(path || "./", { cache: "no-cache" })).text();
  if (!page.includes(folder)) throw new Error(`${path} belongs to another version`);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {Request} request */
async function respond(request) {
  const url = new URL(request.url);
  const path = url.pathname.slice(HOME.pathname.length).replace(/index\.html$/, "");
  if (request.mode === "navigate" && languages.flatMap(pagesIn).includes(`${path}/`))
    return Response.redirect(`${url.pathname}/${url.search}`);
  const ours = await caches.match(new URL(path, HOME), { cacheName: CACHE });
  return ours ?? (await caches.match(request)) ?? fetch(request);
}

/** @param {string} running The address of a script on the page that has just opened. */
async function tidy(running) {
  const open = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = open.filter((/** @type {{url: string}} */ { url }) => url.startsWith(HOME.href));
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  if (!older.length || ours.length > 1 || !running.includes(folder) || scope.registration.installing) return;
  await dropOtherEditions();
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(install()),
  activate: (event) => event.waitUntil(scope.clients.claim()),
  message: (event) =>
    event.waitUntil(Promise.allSettled([tidy(event.data.running), keepAll(pagesIn(event.data.language ?? "en"))])),
  fetch(event) {
    const { method, url } = event.request;
    if (method === "GET" && url.startsWith(HOME.href)) event.respondWith(respond(event.request));
  },
};
for (const [name, listener] of Object.entries(listeners)) scope.addEventListener(name, listener);
