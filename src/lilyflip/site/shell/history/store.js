/**
 * Stores a player's history without understanding it: bundles of entries on shelves, and the deeds that Python has not
 * seen yet. Deeds go to local storage, which is written before a page can be left. So do bundles, until it is crowded.
 */

import { dismiss, notify } from "../notices.js";
import { keysOf, local, noteUnsent, SCORES } from "../storage/storage.js";
import { text } from "../words.js";
import { remove, transact, under } from "./database.js";
import { forgetScores } from "./scores.js";

/**
 * @typedef {import("service").Bundle} Bundle
 * @typedef {{shelf: string, name: string, text?: string | null}} Change With no text, it removes the bundle.
 */

/** @type {[string, string]} */
const BUNDLES = ["lilyflip-history", "bundles"];
// A fifth of the least that browsers allow.
const ROOMY_CHARACTERS = 500_000;

/** @type {Map<string, string | null>} Changes that storage would not take. They last until the tab is reloaded. */
const unsaved = new Map();

/** @type {(prefix: string) => [string, string][]} */
function textsUnder(prefix) {
  const keys = [...local.keysUnder(prefix).map((rest) => prefix + rest), ...unsaved.keys()];
  return [...new Set(keys)].flatMap((key) => {
    const stored = key.startsWith(prefix) && (unsaved.has(key) ? unsaved.get(key) : local.get(key));
    return stored ? [[key, stored]] : [];
  });
}

/** @type {(key: string, value: string | null | undefined) => void} */
function write(key, value) {
  // While anything is unsaved, what it would replace must stay.
  if (value ? local.set(key, value) : !unsaved.size) return void (value ? unsaved.delete(key) : local.remove(key));
  unsaved.set(key, value ?? null);
  notify(text("pages/shared.storage.cannot-save"), { once: true });
}

/** The players whose database could not be read when it was last tried. */
const unreachable = new Set();

export class Store {
  /** @param {string} player */
  constructor(player) {
    this.player = player;
    this.prefix = keysOf(player).history;
    /** Once the database has bundles, it holds this key, and so does local storage. That shows if it was erased. */
    this.filed = `${this.prefix}filed`;
    this.bundles = `${this.prefix}bundle:`;
  }

  /** Whether the browser has erased some of the history. */
  get isLost() {
    return Boolean(local.get(`${this.prefix}lost`));
  }

  set isLost(isLost) {
    if (isLost) local.set(`${this.prefix}lost`, "1");
    else local.remove(`${this.prefix}lost`);
    if (!isLost) dismiss("erased");
  }

  /** Whether there may be more than has been read. */
  get isIncomplete() {
    return this.isLost || unreachable.has(this.player);
  }

  reportUnreachable() {
    unreachable.add(this.player);
    notify(text("pages/shared.storage.no-archive"), { once: true });
  }

  /** A game that nobody has moved in is not counted. */
  get isEmpty() {
    const names = local.keysUnder(this.prefix);
    return !names.some((name) => /^(bundle:(?!game\/)|filed)/.test(name)) && !this.isLost;
  }

  deeds() {
    return textsUnder(`${this.prefix}deed:`).map(([key, text]) => ({ name: key.split(":")[3], text }));
  }

  /** @type {(name: string, deed: string | null) => void} */
  setDeed = (name, deed) => {
    write(`${this.prefix}deed:${name}`, deed);
    if (deed) noteUnsent(this.player);
  };

  /**
   * @param {string[]} [shelves] All of them by default.
   * @param {boolean} [withTexts] Without them, a long history is listed quickly.
   * @returns {Promise<{bundles: Bundle[], isWhole: boolean}>}
   */
  async read(shelves, withTexts = true) {
    const wanted = shelves && new Set(shelves);
    const near = textsUnder(this.bundles);
    const prefixes = shelves?.map((shelf) => `${this.bundles}${shelf}:`) ?? [this.bundles];
    const far = local.get(this.filed) ? await this.#inDatabase("readonly", prefixes, [], withTexts) : [];
    if (far) unreachable.delete(this.player);
    else this.reportUnreachable();
    if (this.isLost) notify(text("pages/shared.storage.erased"), { name: "erased", once: true });
    const bundles = [...new Map([...(far ?? []), ...near])].flatMap(([key, text]) => {
      const [shelf, name] = key.slice(this.bundles.length).split(":");
      return unsaved.get(key) !== null && (wanted?.has(shelf) ?? true) ? { shelf, name, text } : [];
    });
    return { bundles, isWhole: Boolean(far) };
  }

  /**
   * @param {Change[]} changes
   * @returns {Promise<boolean>} Whether they will outlast the page.
   */
  async change(changes) {
    if (!changes.length) return true;
    // Before, in case the page is closed meanwhile, and after, in case another tab looked meanwhile.
    noteUnsent(this.player);
    return this.put(changes).finally(() => noteUnsent(this.player));
  }

  /**
   * As `change`, for what the player's server has already.
   * @param {Change[]} changes
   */
  async put(changes) {
    /** @type {[string, string | null | undefined][]} */
    const keyed = changes.map(({ shelf, name, text }) => [`${this.bundles}${shelf}:${name}`, text]);
    const stored = local.keysUnder("").filter((key) => !key.startsWith(SCORES));
    const texts = [...stored.map((key) => [key, local.get(key)]), ...keyed].flat();
    const isCrowded = texts.reduce((sum, each) => sum + (each?.length ?? 0), 0) > ROOMY_CHARACTERS;
    if (local.get(this.filed) || (isCrowded && local.set(this.filed, "soon"))) {
      const near = textsUnder(this.bundles);
      if (await this.#inDatabase("readwrite", [], [...near, [this.filed, "yes"], ...keyed])) {
        local.set(this.filed, "yes");
        for (const [key] of near) unsaved.delete(key) || local.remove(key);
        return true;
      }
    }
    for (const [key, value] of keyed) write(key, value);
    return !unsaved.size;
  }

  /** Rejects if the database cannot be reached, and has then erased nothing. */
  async erase() {
    if (local.get(this.filed)) await remove(BUNDLES, under(this.prefix));
    for (const name of local.keysUnder(this.prefix)) local.remove(this.prefix + name);
    forgetScores(this.player);
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {string[]} prefixes Of the keys to read.
   * @param {[string, string | null | undefined][]} changes
   * @param {boolean} [withTexts]
   * @returns {Promise<[string, string][] | null>} Null if the database cannot be reached.
   */
  #inDatabase(mode, prefixes, changes, withTexts = true) {
    const wasFiled = local.get(this.filed) === "yes";
    return transact(BUNDLES, mode, (table) => {
      const sign = table.get(this.filed);
      const found = prefixes
        .map(under)
        .map((range) => ({ keys: table.getAllKeys(range), texts: withTexts ? table.getAll(range) : null }));
      for (const [key, value] of changes) value ? table.put(value, key) : table.delete(key);
      return () => {
        if (wasFiled && !sign.result && local.get(this.filed)) {
          this.isLost = true;
          local.set(this.filed, "soon");
        }
        return found.flatMap(({ keys, texts }) =>
          keys.result.map((key, index) => /** @type {[string, string]} */ ([key, texts?.result[index]])),
        );
      };
    }).catch(() => null);
  }
}
