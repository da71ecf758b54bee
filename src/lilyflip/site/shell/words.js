/**
 * Fills in the catalogue's messages, which come with each page. language/compiling.py makes the trees. A script writes
 * each key out whole, in double quotes, or its page will not have it.
 */

import { find } from "../parts/dom.js";

/**
 * @typedef {{select: string, variants: [string | number, Tree][], otherwise: number}} Select
 * @typedef {(string | {variable: string} | Select)[]} Tree
 * @typedef {Record<string, string | number | Node | undefined>} Facts
 */

export const { lang: language } = document.documentElement;

/** The top of the site, from which the pages of another language than English lie one folder down. */
export const top = new URL(document.documentElement.dataset.top ?? "", document.baseURI).href;

/** For dates. People who share a language write them differently, so the browser's own region counts. */
export const region = navigator.languages.find((each) => each.startsWith(`${language}-`)) ?? language;

/** @param {number} time */
export const dateOf = (time) => new Date(time).toLocaleDateString(region, { dateStyle: "medium" });

/** @type {Record<string, Tree>} */
const messages = {};
/** @param {Document} page */
export const addMessages = (page) => Object.assign(messages, JSON.parse(find("#messages", page).textContent));
addMessages(document);

const plurals = new Intl.PluralRules(language);
export const { format: numeral } = new Intl.NumberFormat(language, { useGrouping: false });

/** What every message may select on. look.js keeps it up to date. */
export const voice = { look: "pond", black_name: "none", white_name: "none" };

/**
 * A message as an element's children, so that a fact can be an element. Text stays text.
 * @param {string} key
 * @param {Facts} [facts]
 */
export function children(key, facts) {
  /** @type {Facts} */
  const known = { ...voice, ...facts };
  /** @type {(tree: Tree) => (string | Node)[]} */
  const fill = (tree) =>
    tree.flatMap((part) => {
      if (typeof part === "string") return part;
      const name = "select" in part ? part.select : part.variable;
      const value = known[name];
      if (value === undefined) throw new Error(`${key} needs $${name}`);
      if ("variable" in part) return typeof value === "number" ? numeral(value) : value;
      const category = typeof value === "number" && plurals.select(value);
      const variant = part.variants.find(([each]) => each === value || each === category);
      return fill((variant ?? part.variants[part.otherwise])[1]);
    });
  return fill(messages[key]);
}

/** @type {(key: string, facts?: Record<string, string | number | undefined>) => string} */
export const text = (key, facts) => children(key, facts).join("");

/**
 * The facts for a message about a side.
 * @param {import("service").Color} side
 * @param {import("service").Color | null} [hop] Hop's colour, if he plays.
 */
export const about = (side, hop) => ({ side, person: !hop ? "player" : side === hop ? "hop" : "you" });

/** @typedef {(...parts: (string | false | null | undefined)[]) => string} Joiner Missing parts are left out. */

/** @type {Joiner} */
export const sentences = (...all) => all.filter(Boolean).join(text("words.between-sentences"));

/** @type {Joiner} */
export const labels = (...all) => all.filter(Boolean).join(text("words.list.comma"));

/**
 * A list, as the catalogue's ALL writes it. `Intl.ListFormat` would put a comma before "and".
 * @param {string[]} items
 */
export const listed = (items) =>
  items.length > 1 ? text("words.list.all", { earlier: labels(...items.slice(0, -1)), last: items.at(-1) }) : items[0];
