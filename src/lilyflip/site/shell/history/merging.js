/** Carries a history to Python in parts, to be merged into a player's. */

import { ask } from "../transport/api.js";
import { exchange } from "./consult.js";

/**
 * @typedef {import("service").Bundle} Bundle
 * @typedef {import("service").Merged} Merged
 */

// Small enough to keep a slow phone's page alive.
const PART_CHARACTERS = 500_000;
const PART_ITEMS = 800;

const { signal } = new AbortController();

/**
 * @template {{text: string}} Item
 * @param {Item[]} items
 * @param {(item: Item) => string} familyOf Neighbours of one family stay together.
 */
function partsOf(items, familyOf) {
  /** @type {Item[][]} */
  const parts = [];
  let size = 0;
  for (const [index, item] of items.entries()) {
    const part = parts.at(-1);
    const isFull = part && (size > PART_CHARACTERS || part.length > PART_ITEMS);
    if (part && !(isFull && familyOf(item) !== familyOf(items[index - 1]))) part.push(item);
    else [size] = [0, parts.push([item])];
    size += item.text.length;
  }
  return parts;
}

/**
 * @param {Map<string, string>} records Of an earlier release, by `KIND:ID`.
 * @param {string} mark
 * @returns {Promise<import("service").Upgraded>}
 */
export async function bundlesOf(records, mark) {
  /** @param {{name: string}} record */
  const idOf = ({ name }) => name.slice(name.indexOf(":"));
  const sorted = [...records].map(([name, text]) => ({ name, text })).sort((a, b) => (idOf(a) < idOf(b) ? -1 : 1));
  const answers = [];
  for (const part of partsOf(sorted, idOf)) answers.push(await ask("history/upgrade", { records: part, mark }, signal));
  return {
    bundles: answers.flatMap(({ bundles }) => bundles),
    aside: answers.reduce((sum, { aside }) => sum + aside, 0),
  };
}

/**
 * @param {import("./store.js").Store} store
 * @param {Bundle[]} bundles Those of a shelf are together.
 * @param {string} [batch] Begins the name of each bundle that is stored.
 * @returns {Promise<Merged & {stored: Bundle[], isSaved: boolean}>}
 */
export async function mergeInto(store, bundles, batch) {
  const all = {
    games: /** @type {string[]} */ ([]),
    removed: /** @type {string[]} */ ([]),
    added: 0,
    aside: 0,
    stored: /** @type {Bundle[]} */ ([]),
    isSaved: true,
  };
  for (const theirs of partsOf(bundles, ({ shelf, name }) => (shelf.startsWith("game/") ? shelf : name))) {
    const request = { theirs, shelves: theirs.map(({ shelf }) => shelf) };
    const { view, changes } = await exchange(store, "history/merge", request, () => [], signal);
    const named = changes.map(({ shelf, name, text }) => ({
      shelf,
      name: batch ? `${batch}.${name}` : name,
      text: text ?? "",
    }));
    all.isSaved = (await store.change(named)) && all.isSaved;
    all.stored.push(...named);
    all.games.push(...view.games);
    all.removed.push(...view.removed);
    all.added += view.added;
    all.aside += view.aside;
  }
  return all;
}
