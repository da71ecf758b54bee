/**
 * IndexedDB, for what is too large for local storage. WebKit keeps a database locked if a page is left in the middle of
 * a transaction, so each is as short as can be, and none is waited for without end.
 */

const PATIENCE_MS = 30_000;

/**
 * @template Result
 * @param {[database: string, table: string]} place
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => () => Result} work Makes its requests, and gives a way to read their results.
 * @returns {Promise<Result>}
 */
export function transact([database, table], mode, work) {
  return new Promise((resolve, reject) => {
    const late = AbortSignal.timeout(PATIENCE_MS);
    late.onabort = reject;
    const opening = indexedDB.open(database, 1);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(table);
    opening.onsuccess = () => {
      try {
        late.throwIfAborted();
        const transaction = opening.result.transaction(table, mode, { durability: "strict" });
        const results = work(transaction.objectStore(table));
        const leave = () => transaction.abort();
        transaction.onabort = reject;
        transaction.oncomplete = () => resolve(results());
        // Chromium completes a committed transaction before it has read a large value, so a read is left to end by itself.
        if (mode === "readwrite") transaction.commit();
        else addEventListener("pagehide", leave);
        for (const end of ["abort", "complete"])
          transaction.addEventListener(end, () => removeEventListener("pagehide", leave));
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** @param {string} prefix */
export const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** @type {(place: [database: string, table: string], keys: IDBValidKey | IDBKeyRange) => Promise<unknown>} */
export const remove = (place, keys) =>
  transact(place, "readwrite", (table) => {
    const request = table.delete(keys);
    return () => request.result;
  });
