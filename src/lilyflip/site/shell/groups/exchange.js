/** Carries bundles between a player's history and the server's copy of it. docs/develop/history.md has the steps. */

import { consult, lastImport } from "../history/consult.js";
import { forgetScores } from "../history/scores.js";
import { Store } from "../history/store.js";
import { followStoredLook } from "../look.js";
import { currentId, playerWith } from "../players/roster.js";
import { attempt, keysOf, local, UNSENT } from "../storage/storage.js";
import { Unavailable } from "../tasks.js";
import { askGroup } from "./connection.js";
import { keepMembership, membershipOf } from "./known.js";

/**
 * @typedef {import("service").Synced} Synced
 *
 * @typedef {object} Listing What the server had, when it last answered. A bundle's key is `SHELF:NAME`.
 * @property {string} stamp
 * @property {Set<string>} keys
 * @property {Set<string>} declined
 */

const PART_CHARACTERS = 200_000;
const PART_BUNDLES = 200;
const MOST_SETTINGS = 20;
const CLOCK_SLACK_MS = 5000;
/** @type {{bundles: import("service").Bundle[], wanted: string[]}} */
const NOTHING = { bundles: [], wanted: [] };

/** @type {Map<string, Listing>} By player. */
const listings = new Map();
const { signal } = new AbortController();

/** @param {{shelf: string, name: string}} bundle */
const keyOf = ({ shelf, name }) => `${shelf}:${name}`;

/** @param {string} key */
const placeOf = (key) => ({ shelf: key.split(":")[0], name: key.split(":")[1] });

/** The server would keep an import, so nothing goes there while one can be undone. */
export function requireNoImport() {
  if (lastImport()) throw new Unavailable();
}

/** Whether this device may have something that the server lacks. */
export const hasUnsent = (/** @type {string} */ player) =>
  Boolean(local.get(UNSENT + player)) || new Store(player).isLost;

/**
 * Goes on until both have the same bundles.
 * @param {import("./known.js").Group} group
 * @param {string} player
 * @param {boolean} isHere
 * @returns {Promise<Synced>} The last answer.
 */
export async function exchange(group, player, isHere) {
  const [store, path] = [new Store(player), `/players/${playerWith(player).mark}/history`];
  if (store.deeds().length) await consult("history/record", {}, signal, { player });
  const [noted, mustCompare] = [local.get(UNSENT + player), hasUnsent(player)];
  /** Bundles whose entries the server has in others. They go once this device has those. */
  let covered = new Set(/** @type {string[]} */ ([]));
  let listing = listings.get(player);
  /** @type {Synced | undefined} */
  let answer;
  for (;;) {
    const shouldLook = listing && (mustCompare || answer || listing.stamp !== membershipOf(player)?.stamp);
    const { bundles, wanted } = listing && shouldLook ? await nextPart(store, listing, covered) : NOTHING;
    if (answer && !bundles.length && !wanted.length) break;
    requireNoImport();
    const stamp = listing?.stamp ?? (mustCompare ? "" : membershipOf(player)?.stamp);
    const body = { stamp, bundles, wanted, settings: settingsOf(player), is_here: isHere };
    answer = /** @type {Synced} */ (await askGroup(group, path, { body }));
    // They have been removed meanwhile.
    if (!membershipOf(player)) return answer;
    if (answer.names) {
      listing = { stamp: "", keys: new Set(answer.names), declined: new Set() };
      listings.set(player, listing);
      covered = new Set();
    }
    keepSettings(player, answer.settings);
    if (group.kind === "class") keepTime(player, answer.now);
    if (!listing) return answer;
    listing.stamp = answer.stamp;
    for (const key of answer.added) listing.keys.add(key);
    for (const key of answer.removed) listing.keys.delete(key);
    for (const key of answer.declined) listing.declined.add(key);
    for (const key of [...bundles.map(keyOf), ...answer.removed]) covered.add(key);
    if (answer.bundles.length) await keepBundles(store, answer.bundles);
    if (!shouldLook && !answer.names) return answer;
  }
  const { keys, declined } = /** @type {Listing} */ (listing);
  const needless = [...covered].filter((key) => !keys.has(key) && !declined.has(key));
  if (needless.length) await store.put(needless.map(placeOf));
  if (store.isLost) store.isLost = false;
  const membership = membershipOf(player);
  if (membership) keepMembership(player, { ...membership, stamp: answer.stamp });
  if (local.get(UNSENT + player) === noted && !store.deeds().length) local.remove(UNSENT + player);
  return answer;
}

/**
 * Sending comes first, so that nothing is fetched which this device has just replaced.
 * @param {Store} store
 * @param {Omit<Listing, "stamp">} listing
 * @param {Set<string>} covered
 * @returns {Promise<typeof NOTHING>}
 */
async function nextPart(store, { keys, declined }, covered) {
  const listed = await store.read(undefined, false);
  if (!listed.isWhole) throw new Unavailable();
  const ours = new Set(listed.bundles.map(keyOf));
  const unsent = [...ours].filter((key) => !keys.has(key) && !declined.has(key) && !covered.has(key)).sort();
  if (!unsent.length) return { bundles: [], wanted: [...keys].filter((key) => !ours.has(key)).slice(0, PART_BUNDLES) };
  const part = new Set(unsent.slice(0, PART_BUNDLES));
  const { bundles: found, isWhole } = await store.read([...new Set([...part].map((key) => placeOf(key).shelf))]);
  if (!isWhole) throw new Unavailable();
  let size = 0;
  const bundles = found.filter((each) => {
    if (!part.has(keyOf(each)) || size > PART_CHARACTERS) return false;
    size += each.text.length;
    return true;
  });
  // Another tab has just replaced them.
  return bundles.length ? { bundles, wanted: [] } : nextPart(store, { keys, declined }, covered);
}

/** @type {(store: Store, bundles: import("service").Bundle[]) => Promise<void>} */
async function keepBundles(store, bundles) {
  await store.put(bundles);
  const games = bundles.flatMap(({ shelf }) => (shelf.startsWith("game/") ? shelf.slice("game/".length) : []));
  if (games.length) {
    // They may have been erased on the other device, and are found again if not.
    forgetScores(store.player, games);
    // The game page then opens on the latest game, wherever that was played.
    local.remove(`${store.prefix}game`);
    attempt(() => sessionStorage.removeItem(`${keysOf(store.player).records}game`));
  }
  if (store.player !== currentId) return;
  document.dispatchEvent(new Event("historychange"));
  if (bundles.some(({ shelf }) => shelf === "work")) local.set(`${store.prefix}new-work`, "1");
}

/** @type {(player: string, now: number) => void} */
function keepTime(player, now) {
  const [membership, behind] = [membershipOf(player), Math.max(now - Date.now(), 0)];
  if (membership && Math.abs(behind - (membership.behind ?? 0)) > CLOCK_SLACK_MS)
    keepMembership(player, { ...membership, behind });
}

/** @param {string} player */
function settingsOf(player) {
  const prefix = `${keysOf(player).records}setting:`;
  const all = local.keysUnder(prefix).map((name) => ({ name, text: local.get(prefix + name) ?? "" }));
  return all.filter(({ name, text }) => /^[a-z-]{1,40}$/.test(name) && text.length <= 300).slice(0, MOST_SETTINGS);
}

/** @type {(player: string, settings: Synced["settings"]) => void} */
function keepSettings(player, settings) {
  const prefix = `${keysOf(player).records}setting:`;
  for (const { name, text } of settings) {
    // One that was chosen while the answer was on its way goes with the next request.
    if (!(local.read(prefix + name)?.at > attempt(() => JSON.parse(text).at))) local.set(prefix + name, text);
  }
  if (settings.length && player === currentId) followStoredLook();
}
