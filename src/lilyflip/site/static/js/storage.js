/** Versioned records in the browser's storage. Only the player deletes one, and no failure stops play. */

import { notify } from "./parts/notices.js";
import { currentId } from "./players/roster.js";
import { attempt, recordsOf } from "./records.js";
import { text } from "./words.js";

const ASIDE = "aside:";

const own = recordsOf(currentId);
/** Those that every store reads and writes. */
let records = own;

/** A page waits for this before it reads any game or puzzle. */
export const recordsLoaded = loadRecords(currentId);

/** @param {string} player */
export async function loadRecords(player) {
  await recordsOf(player).load();
  if (!recordsOf(player).isWhole) notify(text("pages/shared.storage.no-archive"), { once: true });
}

/**
 * Runs an action on another player's records. One that reads them needs `loadRecords` first.
 * @template Result
 * @param {string} player
 * @param {() => Result} action It must not wait for anything.
 */
export function asPlayer(player, action) {
  const before = records;
  records = recordsOf(player);
  try {
    return action();
  } finally {
    records = before;
  }
}

/** @typedef {"added" | "known" | "aside" | "failed"} Fate What became of an imported record. */

/** @type {Map<string, Store<any>>} */
const stores = new Map();

/**
 * The records of one kind, each under its own key so that tabs do not overwrite each other's.
 * @template {object} Value
 */
export class Store {
  #prefix;
  #version;
  #migrations;
  #isValid;
  #merge;

  /**
   * @param {string} kind
   * @param {(value: any, id: string) => boolean} isValid
   * @param {(ours: Value, theirs: Value) => Value} [merge] Settles an import that differs from what is stored. A
   *   result with another `id` is stored beside ours. Without `merge`, ours stays and theirs is set aside.
   * @param {((older: any) => object)[]} [migrations] The first turns a record of version 1 into version 2, and so on.
   *   A record is migrated whenever it is read, and stored in its new form only when it next changes.
   */
  constructor(kind, isValid, merge, migrations = []) {
    this.#prefix = `${kind}:`;
    this.#version = migrations.length + 1;
    this.#migrations = migrations;
    this.#isValid = isValid;
    this.#merge = merge;
    stores.set(kind, this);
  }

  /**
   * @param {string} id
   * @returns {Value | null}
   */
  read(id) {
    const json = records.get(this.#prefix + id);
    if (json === null) return null;
    const record = attempt(() => this.#upToDate(JSON.parse(json), id));
    if (!record) this.setAside(id);
    return record;
  }

  ids() {
    return records.namesUnder(this.#prefix);
  }

  /** @returns {Value[]} */
  readAll() {
    return this.ids().flatMap((id) => this.read(id) ?? []);
  }

  /**
   * @param {string} id
   * @param {Value} value
   * @returns {boolean} Whether it was stored.
   */
  write(id, value) {
    const stored = records.set(this.#prefix + id, JSON.stringify({ ...value, version: this.#version }));
    if (!stored) notify(text("pages/shared.storage.cannot-save"), { once: true });
    return stored;
  }

  /** @param {string} id */
  remove(id) {
    records.remove(this.#prefix + id);
  }

  /**
   * Moves a record that cannot be used out of the way. If there is no room for the copy, it stays put.
   * @param {string} id
   */
  setAside(id) {
    const key = this.#prefix + id;
    if (keepAside(key, records.get(key) ?? "") !== "failed") this.remove(id);
    notify(text("pages/shared.storage.set-aside"), { once: true });
  }

  /**
   * Takes in a record from an import.
   * @param {string} id
   * @param {unknown} imported
   * @returns {Fate}
   */
  adopt(id, imported) {
    const key = this.#prefix + id;
    const theirs = attempt(() => this.#upToDate(imported, id));
    if (!theirs) return keepAside(key, asText(imported));
    const ours = this.read(id);
    if (asText(ours) === asText(theirs)) return "known";
    /** @type {any} */
    const merged = ours ? this.#merge?.(ours, theirs) : theirs;
    if (!merged) return keepAside(key, asText(theirs));
    if (ours && merged.id !== theirs.id) return this.adopt(merged.id, merged);
    const json = asText({ ...merged, version: this.#version });
    if (json === asText(ours)) return "known";
    return records.set(key, json) ? "added" : "failed";
  }

  /**
   * A record in today's version. Null, or an error, if it is damaged or from a newer release.
   * @param {any} stored
   * @param {string} id
   */
  #upToDate(stored, id) {
    const { version } = stored;
    if (!Number.isInteger(version) || version < 1 || version > this.#version) return null;
    const migrated = this.#migrations.slice(version - 1).reduce((older, migrate) => migrate(older), stored);
    const record = { ...migrated, version: this.#version };
    return this.#isValid(record, id) ? record : null;
  }
}

/** Every record of every kind, by "kind:id". What is set aside or unreadable stays as its text. */
export function exportRecords() {
  return Object.fromEntries(
    records.namesUnder("").map((name) => {
      const json = records.get(name) ?? "";
      const record = name.startsWith(ASIDE) ? null : attempt(() => JSON.parse(json));
      return [name, record?.version ? record : json];
    }),
  );
}

/**
 * Merges in one entry of `exportRecords`. A kind with no store on this page is stored unless its place is taken.
 * @param {string} name
 * @param {unknown} record
 * @returns {Fate}
 */
export function importRecord(name, record) {
  const [kind, ...id] = name.split(":");
  const store = stores.get(kind);
  if (store) return store.adopt(id.join(":"), record);
  const [ours, json] = [records.get(name), asText(record)];
  if (ours === null) return records.set(name, json) ? "added" : "failed";
  return ours === json ? "known" : keepAside(name, json);
}

/**
 * Keeps an entry of `exportRecords` that cannot be used, out of the way.
 * @param {string} name
 * @param {unknown} record
 */
export const importAside = (name, record) => keepAside(name, asText(record));

/** @param {unknown} record */
const asText = (record) => (typeof record === "string" ? record : JSON.stringify(record));

/**
 * @param {string} name
 * @param {string} json
 * @returns {Fate}
 */
function keepAside(name, json) {
  const end = `:lilyflip:${name}`;
  const kept = records.namesUnder(ASIDE).some((rest) => rest.endsWith(end) && records.get(ASIDE + rest) === json);
  return kept || records.set(ASIDE + Date.now() + end, json) ? "aside" : "failed";
}

/** What one tab remembers for its player, across its own reloads. */
export const tab = {
  /** @param {string} name */
  get: (name) => attempt(() => sessionStorage.getItem(own.prefix + name)),
  /**
   * @param {string} name
   * @param {string} value
   */
  set: (name, value) => attempt(() => sessionStorage.setItem(own.prefix + name, value)),
};
