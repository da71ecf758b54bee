/**
 * One player's records, as text by name. Every change goes to local storage at once, so leaving a page loses nothing.
 * Local storage is small, so from time to time the kinds that pile up move on to the archive.
 */

import { changeArchive, readArchive } from "./archive.js";

export const FIRST_PLAYER = "first";

const OWNER = /^lilyflip(?:@(\w+))?:/;
const PILES_UP = /^(game|deleted|mistakes|match|result|puzzle):/;
/** Followed by a player's id. Its value changes whenever their archive does. */
const EDITION = "lilyflip-archive:";
/** Stands in local storage for a record that was removed, but that the archive may still have. */
const REMOVED = "-";
// A fifth of the least that browsers allow.
const ROOMY_CHARACTERS = 500_000;

/**
 * Where storage is switched off, even naming it throws.
 * @template Result
 * @param {() => Result} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const local = {
  /** @param {string} key */
  get: (key) => attempt(() => localStorage.getItem(key)),
  /** @type {(key: string, value: string) => boolean} Says whether it was stored. */
  set: (key, value) => attempt(() => localStorage.setItem(key, value)) !== null,
  /** @param {string} key */
  remove: (key) => attempt(() => localStorage.removeItem(key)),
  /** @type {(prefix: string) => string[]} The rest of each key that starts with it. */
  keysUnder: (prefix) =>
    (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    ),
};

export class Records {
  #player;
  /** @type {Map<string, string>} */
  #archived = new Map();
  /** @type {string | null} */
  #edition = null;

  /** @param {string} player */
  constructor(player) {
    this.#player = player;
    this.prefix = player === FIRST_PLAYER ? "lilyflip:" : `lilyflip@${player}:`;
  }

  /** Whether `load` has seen the archive as it now is. */
  get isWhole() {
    return this.#edition === local.get(EDITION + this.#player);
  }

  async load() {
    if (this.isWhole) return;
    const edition = local.get(EDITION + this.#player);
    const archived = await readArchive(this.#player).catch(() => null);
    if (archived && edition === local.get(EDITION + this.#player))
      [this.#archived, this.#edition] = [archived, edition];
    else if (archived) await this.load();
  }

  /** @param {string} name */
  get(name) {
    const json = local.get(this.prefix + name) ?? this.#archived.get(name) ?? REMOVED;
    return json === REMOVED ? null : json;
  }

  /** @type {(name: string, json: string) => boolean} Says whether it was stored. */
  set = (name, json) => local.set(this.prefix + name, json);

  /** @param {string} name */
  remove(name) {
    if (PILES_UP.test(name) && local.get(EDITION + this.#player)) this.set(name, REMOVED);
    else local.remove(this.prefix + name);
  }

  /**
   * @param {string} start
   * @returns {string[]} The rest of each name that has this start.
   */
  namesUnder(start) {
    const archived = [...this.#archived.keys()].flatMap((name) =>
      name.startsWith(start) ? name.slice(start.length) : [],
    );
    const all = new Set([...local.keysUnder(this.prefix + start), ...archived]);
    return [...all].filter((rest) => this.get(start + rest) !== null);
  }

  /** Nothing leaves local storage until the archive has it, nor if it has changed meanwhile. */
  async archive() {
    const piled = () => local.keysUnder(this.prefix).filter((name) => PILES_UP.test(name));
    if (!piled().length) return;
    // From here on, other tabs mark what they remove.
    if (!local.get(EDITION + this.#player)) this.#newEdition();
    const moved = new Map();
    this.#archived = await changeArchive(this.#player, (archived) => {
      for (const name of piled()) moved.set(name, local.get(this.prefix + name) ?? REMOVED);
      return new Map([...new Map([...archived, ...moved])].filter(([, json]) => json !== REMOVED));
    });
    for (const [name, json] of moved) if (local.get(this.prefix + name) === json) local.remove(this.prefix + name);
    this.#newEdition();
  }

  async erase() {
    if (local.get(EDITION + this.#player)) this.#archived = await changeArchive(this.#player, () => new Map());
    for (const name of local.keysUnder(this.prefix)) local.remove(this.prefix + name);
    local.remove(EDITION + this.#player);
    this.#edition = null;
  }

  #newEdition() {
    this.#edition = randomName();
    local.set(EDITION + this.#player, this.#edition);
  }
}

export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/** @type {Map<string, Records>} */
const opened = new Map();

/** @param {string} player */
export function recordsOf(player) {
  const records = opened.get(player) ?? new Records(player);
  opened.set(player, records);
  return records;
}

/** The ids of the players who have any record. */
export function owners() {
  const found = local.keysUnder("").flatMap((key) => (OWNER.test(key) ? (OWNER.exec(key)?.[1] ?? FIRST_PLAYER) : []));
  return [...new Set([...found, ...local.keysUnder(EDITION)])];
}

/** If the archive cannot be written, everything stays where it is. */
export async function makeRoom() {
  const entries = attempt(() => Object.entries(localStorage)) ?? [];
  if (entries.reduce((sum, [key, value]) => sum + key.length + value.length, 0) < ROOMY_CHARACTERS) return;
  await Promise.allSettled(owners().map((player) => recordsOf(player).archive()));
}

addEventListener("storage", ({ key }) => key?.startsWith(EDITION) && opened.get(key.slice(EDITION.length))?.load());
