/** A tree of variations, held as the list of its lines from the start to each tip, in the order that they are shown. */

import { BadLink } from "../../parts/line/link.js";
import { text } from "../../shell/words.js";

/** @typedef {string[][]} Tree */

export const MOST_LINES = 200;
const MOST_MOVES = 64;

/** @type {(a: string[], b: string[]) => number} How many moves two lines have in common. */
export function shared(a, b) {
  const parting = a.findIndex((move, index) => move !== b[index]);
  return parting < 0 ? a.length : parting;
}

/** @type {(tree: Tree, moves: string[]) => string[] | undefined} The first line that begins with these moves. */
export const lineThrough = (tree, moves) => tree.find((line) => shared(moves, line) === moves.length);

/** @type {(tree: Tree, moves: string[]) => Tree} A new line goes after the last of its nearest relatives. */
export function grown(tree, moves) {
  if (lineThrough(tree, moves)) return tree;
  const common = tree.map((line) => shared(line, moves));
  const place = common.lastIndexOf(Math.max(...common));
  const carriesOn = place >= 0 && common[place] === tree[place].length;
  return [...tree.slice(0, carriesOn ? place : place + 1), moves, ...tree.slice(place + 1)];
}

/** @type {(tree: Tree, moves: string[]) => Tree} Without the last of these moves, and all that follows it. */
export function pruned(tree, moves) {
  const cut = tree.map((line) => (shared(moves, line) === moves.length ? moves.slice(0, -1) : line));
  return cut.reduce(grown, /** @type {Tree} */ ([]));
}

/**
 * Each line as the number of moves that it shares with the one before, and then its own. One line needs no tree.
 * @param {Tree} tree
 */
export function treeText(tree) {
  const parts = tree.map((line, index) => {
    const common = shared(line, tree[index - 1] ?? []);
    return common + line.slice(common).join("");
  });
  return parts.length > 1 ? parts.join(".") : undefined;
}

/**
 * @param {string | null} written As `treeText` gives it.
 * @returns {Tree}
 */
export function readTree(written) {
  const parts = written?.toLowerCase().split(".") ?? [];
  const damaged = new BadLink(text("pages/explore.tree.damaged"));
  if (parts.length > MOST_LINES) throw damaged;
  /** @type {string[]} */
  let line = [];
  const lines = parts.map((part) => {
    const [, common, own] = /^(\d+)((?:[a-h][1-8])+)$/.exec(part) ?? [];
    if (!own || Number(common) > line.length || Number(common) + own.length / 2 > MOST_MOVES) throw damaged;
    line = [...line.slice(0, Number(common)), ...(own.match(/../g) ?? [])];
    return line;
  });
  return lines.reduce(grown, /** @type {Tree} */ ([]));
}
