/** The arrows and marks that are drawn by hand, and their text in a link. */

import { lineThrough } from "./tree.js";

/**
 * @typedef {import("./tree.js").Tree} Tree
 * @typedef {Record<string, string[]>} Sketches By the moves that lead to a position: "d3" is a mark, and "d3c4" an arrow.
 */

// With the largest tree, this many still fit in a saved study.
export const MOST_DRAWN = 500;

/** @type {(written: string) => string[]} */
export const squaresIn = (written) => written.match(/../g) ?? [];

/** @type {(from: string, to: string) => string} */
export const figureOf = (from, to) => (from === to ? from : from + to);

/** @param {Sketches} sketches */
export const countOf = (sketches) => Object.values(sketches).flat().length;

/** @type {(sketches: Sketches, moves: string[]) => string[]} */
export const drawnAt = (sketches, moves) => sketches[moves.join("")] ?? [];

/** @type {(sketches: Sketches, moves: string[], figures: string[]) => Sketches} */
export const redrawn = (sketches, moves, figures) => ({ ...sketches, [moves.join("")]: figures });

/** @type {(sketches: Sketches, tree: Tree) => Sketches} Without those of positions that the tree does not reach. */
export const inTree = (sketches, tree) =>
  Object.fromEntries(Object.entries(sketches).filter(([moves]) => lineThrough(tree, squaresIn(moves))));

/**
 * A band from a square to itself is a ring. The page's style sheet gives the pen its colour, whatever the side.
 * @param {string} figure
 * @returns {import("service").ShapeView}
 */
export function shapeOf(figure) {
  const [from, to = from] = squaresIn(figure);
  return { figure: from === to ? "band" : "arrow", squares: [from, to], side: "black" };
}

/** @param {Sketches} sketches */
export function sketchesText(sketches) {
  const parts = Object.entries(sketches).flatMap(([moves, drawn]) => (drawn.length ? [moves, ...drawn].join("-") : []));
  return parts.join(".") || undefined;
}

/**
 * Keeps the drawing of every position that can be read.
 * @param {string | null} written As `sketchesText` gives it.
 * @param {Tree} tree
 */
export function readSketches(written, tree) {
  /** @type {Sketches} */
  let sketches = {};
  let isDamaged = false;
  for (const part of written ? written.toLowerCase().split(".") : []) {
    const [start, ...figures] = part.split("-");
    const moves = squaresIn(start);
    const isSound = /^([a-h][1-8])*(-([a-h][1-8]){1,2})+$/.test(part) && lineThrough(tree, moves);
    if (isSound && countOf(sketches) + figures.length <= MOST_DRAWN) {
      const own = figures.map((figure) => figureOf(figure.slice(0, 2), figure.slice(-2)));
      sketches = redrawn(sketches, moves, [...new Set([...drawnAt(sketches, moves), ...own])]);
    } else isDamaged = true;
  }
  return { sketches, isDamaged };
}
