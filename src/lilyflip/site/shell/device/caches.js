/**
 * What the static site keeps of itself. All of it can be fetched or made again, so a browser that keeps nothing still
 * plays. It is not in IndexedDB, since WebKit locks that for good if a page is left during a long transaction.
 */

/** The folder that the site is in. Every script lies in a version's folder, but for the service worker at the top. */
export const HOME = new URL(
  globalThis.document?.documentElement.dataset.top ?? ".",
  globalThis.document?.baseURI ?? location.href.replace(/static-\w+\/workers\/.*/, ""),
);

/** @param {string} name */
const keyOf = (name) => new URL(`?${new URLSearchParams({ name })}`, HOME);

/**
 * @template Result
 * @param {(cache: Cache) => Promise<Result>} action
 */
async function ifPossible(action) {
  try {
    return await action(await caches.open(`lilyflip-kept ${HOME.pathname}`));
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export const recall = (name) => ifPossible(async (cache) => (await cache.match(keyOf(name)))?.arrayBuffer());

export async function keptNames() {
  const keys = (await ifPossible((cache) => cache.keys())) ?? [];
  return keys.map(({ url }) => String(new URL(url).searchParams.get("name")));
}

/**
 * @param {string} name
 * @param {BodyInit} content
 * @returns {Promise<boolean | undefined>} Whether there was room.
 */
export const keep = (name, content) =>
  ifPossible((cache) => cache.put(keyOf(name), new Response(content)).then(() => true));

/** @param {string[]} names */
export async function drop(names) {
  await ifPossible((cache) => Promise.all(names.map((name) => cache.delete(keyOf(name)))));
}
