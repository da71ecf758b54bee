/** Stores the parts of the device's index of games, and lends the service those that it asks for. */

import { transact, under } from "../../shell/history/database.js";
import { ask } from "../../shell/transport/api.js";

/** @typedef {import("service").IndexPart} Part */

/** @type {[string, string]} */
const PLACE = ["lilyflip-index", "parts"];

/** The browser would not read or write. */
export class NotStored extends Error {}

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => () => Result} work
 */
const use = (mode, work) => transact(PLACE, mode, work).catch(() => Promise.reject(new NotStored()));

const otherTabs = new BroadcastChannel(PLACE[0]);
/** @type {Part[] | null} */
let known = null;
/** @type {IDBOpenDBRequest | null} */
let held = null;

function forget() {
  known = null;
  if (held) held.onsuccess = ({ target }) => /** @type {IDBOpenDBRequest} */ (target).result.close();
  if (held?.readyState === "done") held.result?.close();
  held = null;
}
otherTabs.onmessage = forget;
for (const type of ["leave", "pagehide"]) addEventListener(type, forget);

/** @param {(table: IDBObjectStore) => void} work */
const write = (work) =>
  use("readwrite", (table) => {
    work(table);
    return () => {};
  }).finally(() => {
    forget();
    otherTabs.postMessage(null);
  });

/** @type {(keys: IDBKeyRange | string[]) => Promise<Part[]>} */
const read = (keys) =>
  use("readonly", (table) => {
    if (Array.isArray(keys)) {
      const texts = keys.map((key) => table.get(key));
      return () => keys.map((key, index) => ({ key, text: texts[index].result ?? "" }));
    }
    const [found, texts] = [table.getAllKeys(keys), table.getAll(keys)];
    return () => found.result.map((key, index) => ({ key: String(key), text: texts.result[index] }));
  });

/**
 * A position needs the same part of every volume. Each request to the database waits its turn behind the board's
 * animation, so those are read as one range.
 * @param {string[]} keys
 */
async function readNeeded(keys) {
  const name = keys[0].replace(/\/.*/, "/");
  if (!keys.every((key) => key.startsWith(name))) return read(keys);
  const texts = new Map((await read(under(name))).map(({ key, text }) => [key, text]));
  return keys.map((key) => ({ key, text: texts.get(key) ?? "" }));
}

/** One part for each volume of the index. */
export const volumes = () => read(under("about/"));

/** The same, from memory while no tab has changed them. It holds the database open, since opening it is slow. */
export async function knownVolumes() {
  known ??= await volumes();
  if (known.length && !held) {
    const opening = indexedDB.open(PLACE[0]);
    opening.onsuccess = () => opening.result.addEventListener("versionchange", forget);
    held = opening;
  }
  return known;
}

export const namesOfWthor = () => read([".jou/names", ".trn/names"]);

/**
 * All or none.
 * @param {Part[]} parts
 * @param {Part[]} [after] The volumes that they were made to follow. It fails if another tab has followed those first.
 */
export const store = (parts, after) =>
  write((table) => {
    if (after) table.add("", `after/${after.length}/${after.at(-1)?.key}`);
    for (const { key, text } of parts) table.put(text, key);
  });

export const removeAll = () => write((table) => table.clear());

/**
 * Asks, and asks again with any parts that the service needs.
 * @template {"index/look" | "index/build"} Name
 * @param {Name} operation
 * @param {import("../../shell/transport/transport.js").RequestOf<Name> & {parts: Part[]}} request
 * @param {AbortSignal} signal
 */
export async function askLending(operation, request, signal) {
  for (;;) {
    const view = await ask(operation, request, signal);
    const { needs } = /** @type {{needs: string[]}} */ (view);
    if (!needs.length) return view;
    request.parts = [...request.parts, ...(await readNeeded(needs))];
    signal.throwIfAborted();
  }
}
