/** The geometry of what Hop draws, as SVG paths on a board whose squares are 1 wide. */

import { coordinates } from "./keys.js";

/** @typedef {[number, number]} Point */

// Outlines keep inside their squares, so that two neighbours' do not touch and the board's edge cuts none off.
const INSET = 0.05;
const ROUNDING = 0.36;
/** @type {Point[]} Each is a right turn from the one before. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** @type {(square: string) => Point} */
export function centreOf(square) {
  const { column, row } = coordinates(square);
  return [column + 0.5, row + 0.5];
}

/**
 * Measures from a point: so far along a heading, and so far to the right of it.
 * @type {(origin: Point, heading: Point) => (along: number, right: number) => Point}
 */
const ruler =
  ([x, y], [dx, dy]) =>
  (along, right) => [x + along * dx - right * dy, y + along * dy + right * dx];

/** @type {(from: string, to: string) => {length: number, at: ReturnType<typeof ruler>}} */
function between(from, to) {
  const [[x, y], [endX, endY]] = [centreOf(from), centreOf(to)];
  const length = Math.hypot(endX - x, endY - y);
  return { length, at: ruler([x, y], length ? [(endX - x) / length, (endY - y) / length] : [1, 0]) };
}

/**
 * It stops short of both centres, to leave what stands there in sight.
 * @type {(from: string, to: string) => string}
 */
export function arrow(from, to) {
  const { length, at } = between(from, to);
  const [tail, neck, tip] = [0.22, length - 0.55, length - 0.2];
  const side = (/** @type {number} */ sign) => [at(tail, 0.045 * sign), at(neck, 0.075 * sign), at(neck, 0.22 * sign)];
  return length ? `M${[...side(1), at(tip, 0), ...side(-1).reverse()].join(" ")}Z` : "";
}

/** @type {(from: string, to: string) => string} */
export function band(from, to) {
  const { length, at } = between(from, to);
  const radius = 0.5 - INSET;
  const cap = `A${radius},${radius} 0 0 1 `;
  return `M${at(0, -radius)}L${at(length, -radius)}${cap}${at(length, radius)}L${at(0, radius)}${cap}${at(0, -radius)}Z`;
}

/** @type {(centre: Point, radius: number) => string} */
export function circle([x, y], radius) {
  const half = `A${radius},${radius} 0 0 1 `;
  return `M${x},${y - radius}${half}${x},${y + radius}${half}${x},${y - radius}Z`;
}

/**
 * A rounded outline for each group of squares that share sides, and for each hole in one.
 * @param {string[]} squares
 */
export function outline(squares) {
  const centres = squares.map(centreOf);
  const inside = new Set(centres.map(String));
  const has = (/** @type {Point} */ point) => inside.has(String(point));
  const walked = new Set();

  /**
   * Walks along the squares' outer sides, with the outside on the left, until it is back.
   * @type {(centre: Point, heading: number) => string}
   */
  function walk(centre, heading) {
    const bends = [];
    while (!walked.has(`${centre} ${heading}`)) {
      walked.add(`${centre} ${heading}`);
      const at = ruler(centre, HEADINGS[heading]);
      const turn = !has(at(1, 0)) ? 1 : has(at(1, -1)) ? -1 : 0;
      const [along, right] = [0.5 - INSET * turn, INSET - 0.5];
      if (turn) bends.push(`${at(along - ROUNDING, right)}Q${at(along, right)} ${at(along, right + ROUNDING * turn)}`);
      if (turn < 1) centre = at(1, turn);
      heading = (heading + turn + 4) % 4;
    }
    return bends.length ? `M${bends.join("L")}Z` : "";
  }

  // Every loop runs along the top of some square.
  const tops = centres.filter(([x, y]) => !has([x, y - 1]));
  return tops.map((centre) => walk(centre, 0)).join("");
}
