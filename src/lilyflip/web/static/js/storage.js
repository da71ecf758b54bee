/** Versioned records in the browser's storage. Nothing is ever deleted, and no failure stops play. */

import { notify } from "./parts/notices.js";

const PREFIX = "lilyflip:";
const CANNOT_SAVE = "This browser isn't saving right now. You can play on, but a reload may lose moves.";
const SET_ASIDE = "Something saved here is damaged, or from a newer Lilyflip. It has been set aside, not deleted.";

/**
 * The records of one kind, each under its own key so that tabs do not overwrite each other's.
 * @template {object} Value
 */
export class Shelf {
  #prefix;
  #version;
  #isValid;

  /**
   * @param {string} kind
   * @param {number} version
   * @param {(value: any) => boolean} isValid
   */
  constructor(kind, version, isValid) {
    this.#prefix = `${PREFIX}${kind}:`;
    this.#version = version;
    this.#isValid = isValid;
  }

  /**
   * @param {string} id
   * @returns {Value | null}
   */
  read(id) {
    const text = attempt(() => localStorage.getItem(this.#prefix + id));
    if (text === null) return null;
    const record = attempt(() => JSON.parse(text));
    if (record?.version === this.#version && this.#isValid(record)) return record;
    this.setAside(id);
    return null;
  }

  /** @returns {Value[]} */
  readAll() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    return ids.flatMap((id) => this.read(id) ?? []);
  }

  /**
   * @param {string} id
   * @param {Value} value
   * @returns {boolean} Whether it was stored.
   */
  write(id, value) {
    try {
      localStorage.setItem(this.#prefix + id, JSON.stringify({ ...value, version: this.#version }));
      return true;
    } catch {
      notify(CANNOT_SAVE, { once: true });
      return false;
    }
  }

  /**
   * Moves a record that cannot be used out of the way. If there is no room for the copy, it stays put.
   * @param {string} id
   */
  setAside(id) {
    const key = this.#prefix + id;
    attempt(() => {
      localStorage.setItem(`${PREFIX}aside:${Date.now()}:${key}`, localStorage.getItem(key) ?? "");
      localStorage.removeItem(key);
    });
    notify(SET_ASIDE, { once: true });
  }
}

/** What one tab remembers across its own reloads. */
export const tab = {
  /** @param {string} name */
  get: (name) => attempt(() => sessionStorage.getItem(PREFIX + name)),
  /**
   * @param {string} name
   * @param {string} value
   */
  set: (name, value) => attempt(() => sessionStorage.setItem(PREFIX + name, value)),
};

/**
 * Where storage is switched off, even naming it throws.
 * @template Result
 * @param {() => Result} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}
