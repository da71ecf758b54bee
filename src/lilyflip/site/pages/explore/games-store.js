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

/** One part for each volume of the index. */
export const volumes = () => read(under("about/"));

export const namesOfWthor = () => read([".jou/names", ".trn/names"]);

/**
 * All or none.
 * @param {Part[]} parts
 * @param {Part[]} [after] The volumes that they were made to follow. It fails if another tab has followed those first.
 */
export const store = (parts, after) =>
  use("readwrite", (table) => {
    if (after) table.add("", `after/${after.length}/${after.at(-1)?.key}`);
    for (const { key, text } of parts) table.put(text, key);
    return () => {};
  });

export const removeAll = () =>
  use("readwrite", (table) => {
    table.clear();
    return () => {};
  });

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
    request.parts = [...request.parts, ...(await read(needs))];
    signal.throwIfAborted();
  }
}
