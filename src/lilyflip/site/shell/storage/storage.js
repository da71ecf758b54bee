/** Local storage, where no failure stops play, and the keys that belong to a player. docs/reference/storage.md lists them. */

export const FIRST_PLAYER = "first";
/** Begins the keys of history/scores.js. */
export const SCORES = "lilyflip-scores:";
/** Begin the keys of groups/known.js. */
export const [GROUP, MEMBER, UNSENT] = ["lilyflip-group:", "lilyflip-member:", "lilyflip-unsent:"];

const SETTINGS_OWNER = /^lilyflip(?:@(\w+))?:/;
// A game that nobody has moved in makes no player.
const HISTORY_OWNER = /^lilyflip-(?:of:(\w+):(?:bundle:(?!game\/)|deed:|filed)|archive:(\w+))/;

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
  set(key, value) {
    const store = () => attempt(() => localStorage.setItem(key, value)) !== null;
    if (store()) return true;
    if (key.startsWith(SCORES)) return false;
    // Scores can be found again, and so give way to anything else.
    for (const rest of local.keysUnder(SCORES)) local.remove(SCORES + rest);
    return store();
  },
  /** @param {string} key */
  remove: (key) => attempt(() => localStorage.removeItem(key)),
  /** @type {(prefix: string) => string[]} The rest of each key that starts with it. */
  keysUnder: (prefix) =>
    (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    ),
  /** @type {(key: string) => any} Null unless it holds JSON. */
  read: (key) => attempt(() => JSON.parse(localStorage.getItem(key) ?? "")),
};

/** The starts of a player's keys. */
export const keysOf = (/** @type {string} */ player) => ({
  /** Their settings, and any records that an earlier release left. */
  records: player === FIRST_PLAYER ? "lilyflip:" : `lilyflip@${player}:`,
  history: `lilyflip-of:${player}:`,
  seats: `lilyflip-seat:${player}:`,
});

/** The ids of the players who have anything stored. */
export function owners() {
  const found = local.keysUnder("").map((key) => SETTINGS_OWNER.exec(key) ?? HISTORY_OWNER.exec(key));
  return [...new Set(found.flatMap((match) => (match ? (match[1] ?? match[2] ?? FIRST_PLAYER) : [])))];
}

/** Tells groups/ that a player has something for their server, if they have one. */
export function noteUnsent(/** @type {string} */ player) {
  if (local.get(MEMBER + player)) local.set(UNSENT + player, randomName());
  dispatchEvent(new Event("unsent"));
}

export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
