/**
 * The players' older records, in IndexedDB: one value a player. WebKit keeps a database locked if a page is left in the
 * middle of a transaction, so each is as short as can be, and none is waited for without end.
 */

const DATABASE = "lilyflip";
const VERSION = 1;
const TABLE = "archives";
const PATIENCE_MS = 10_000;

/** @typedef {Map<string, string>} Archive */

/**
 * @param {string} player
 * @param {(archive: Archive) => Archive} [change]
 * @returns {Promise<Archive>}
 */
function transact(player, change) {
  return new Promise((resolve, reject) => {
    AbortSignal.timeout(PATIENCE_MS).onabort = reject;
    const opening = indexedDB.open(DATABASE, VERSION);
    opening.onerror = reject;
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(TABLE, change ? "readwrite" : "readonly", {
        durability: "strict",
      });
      const table = transaction.objectStore(TABLE);
      const reading = table.get(player);
      const leave = () => transaction.abort();
      addEventListener("pagehide", leave);
      transaction.onabort = reject;
      reading.onsuccess = () => {
        const archive = change?.(reading.result ?? new Map()) ?? reading.result ?? new Map();
        if (change) archive.size ? table.put(archive, player) : table.delete(player);
        transaction.oncomplete = () => resolve(archive);
        removeEventListener("pagehide", leave);
        transaction.commit();
      };
      opening.result.close();
    };
  });
}

/** @param {string} player */
export const readArchive = (player) => transact(player);

/** @type {(player: string, change: (archive: Archive) => Archive) => Promise<Archive>} */
export const changeArchive = transact;
