/** A line of play in an address's fragment. No field of the format in docs/reference/addresses.md may change. */

import { fragment } from "../../shell/address.js";
import { notify } from "../../shell/notices.js";
import { text } from "../../shell/words.js";

/**
 * @typedef {import("service").Color} Color
 *
 * @typedef {object} Line
 * @property {string} start
 * @property {string[]} moves
 * @property {import("service").Scoring} scoring
 * @property {boolean} [xot]
 *
 * @typedef {Line & {stopped?: import("service").Stoppage | null, hop?: Color | null, rival?: import("service").Creature | null, own?: Color | null, level?: string, given?: number}} Game
 */

export const DEALT_MOVES = 8;
const VERSION = "1";
const VIEW = { rotate: /^(90|180|270)$/, mirror: /^1$/, numbers: /^1$/ };
const FIELDS = ["v", "start", "moves", "scoring", "xot", "at", "setup", "tree", "draw", "scores", ...Object.keys(VIEW)];
// The most that the server takes.
const MOST_MOVES = 64;
const LONGEST_START = 200;

/** Its message is a whole sentence for the player. */
export class BadLink extends Error {}

/** @param {Game} game */
export const requestFor = ({ start, moves, scoring, hop, rival, own }) => ({
  start,
  moves,
  scoring,
  hop,
  rival,
  you: own,
});

/**
 * The line in the address bar. Whether its start and moves keep the rules is for the server to say.
 * @returns {Line}
 */
export function readLine() {
  const fields = fragment();
  if (location.hash && !FIELDS.some((name) => fields.has(name)))
    throw new BadLink(text("pages/board-page.bad-link.empty"));
  if ((fields.get("v") ?? VERSION) !== VERSION) throw new BadLink(text("pages/board-page.bad-link.newer"));
  return checked({
    start: fields.get("start") ?? "diagonal",
    moves: (fields.get("moves") ?? "").toLowerCase().match(/..?/gu) ?? [],
    scoring: /** @type {Line["scoring"]} */ (fields.get("scoring") ?? "discs"),
    xot: fields.get("xot") === "1",
  });
}

/**
 * Refuses what the server would call malformed, in words meant for a programmer.
 * @template {Line} Checked
 * @param {Checked} line
 */
export function checked(line) {
  if (!["discs", "tournament"].includes(line.scoring)) {
    throw new BadLink(text("pages/board-page.bad-link.scoring", { simple: "discs", tournament: "tournament" }));
  }
  if (line.start.length > LONGEST_START) {
    throw new BadLink(text("pages/board-page.bad-link.start"));
  }
  if (line.moves.length > MOST_MOVES) {
    throw new BadLink(text("pages/board-page.bad-link.length"));
  }
  const bad = line.moves.findIndex((move) => typeof move !== "string" || !/^[a-h][1-8]$/i.test(move));
  if (bad >= 0)
    throw new BadLink(text("pages/board-page.bad-link.square", { number: bad + 1, move: `${line.moves[bad]}` }));
  return line;
}

/** @param {string} cause The server's. */
export const refused = (cause) => text("pages/board-page.bad-link.refused", { cause });

/**
 * How many of a line's moves the address puts on the board, if it says.
 * @param {Line} line
 */
export function readAt({ moves }) {
  const at = fragment().get("at");
  if (at === null) return undefined;
  if (/^\d+$/.test(at) && Number(at) <= moves.length) return Number(at);
  notify(text("pages/board-page.bad-link.at"));
  return undefined;
}

/** @param {Line} line */
export function fieldsOf({ start, moves, scoring, xot }) {
  return {
    v: VERSION,
    start: start === "diagonal" ? undefined : start.replaceAll(" ", ""),
    moves: moves.join("") || undefined,
    scoring: scoring === "discs" ? undefined : scoring,
    xot: xot ? "1" : undefined,
  };
}

/**
 * How the address says that the board is shown. It is kept nowhere else, so a new address must carry it on.
 * @returns {{rotate?: string, mirror?: string, numbers?: string}}
 */
export function viewFields() {
  const given = Object.entries(VIEW).map(([name, pattern]) => [name, fragment().get(name)?.match(pattern)?.[0]]);
  return Object.fromEntries(given);
}

/**
 * @param {string} page
 * @param {Record<string, string | number | undefined>} fields Those without a value are left out.
 */
export function linkTo(page, fields) {
  const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  return new URL(`${page}#${new URLSearchParams(given)}`, location.href).href;
}

/**
 * @param {Line} line
 * @param {number} [at]
 * @param {{setup?: string, tree?: string, draw?: string, scores?: string, study?: string}} [more]
 */
export const exploreLink = (line, at, more) =>
  linkTo("explore", { ...fieldsOf(line), at: at === line.moves.length ? undefined : at, ...viewFields(), ...more });
