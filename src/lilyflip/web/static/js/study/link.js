/** A line of play in an address's fragment. docs/studying.md describes the format, which must never change. */

import { Refusal } from "../api.js";

/**
 * @typedef {object} Line
 * @property {string} start
 * @property {string[]} moves
 * @property {string} scoring
 * @property {boolean} [xot]
 *
 * @typedef {Line & {at?: number, side?: import("../api.js").Color}} Link
 */

const VERSION = "1";

export const fragment = () => new URLSearchParams(location.hash.slice(1));

/**
 * The link in the address bar. Whether its start and moves make sense is for the server to say.
 * @returns {Link}
 */
export function readLink() {
  const fields = fragment();
  if ((fields.get("v") ?? VERSION) !== VERSION) throw new Refusal("it was made by a newer Lilyflip");
  const moves = (fields.get("moves") ?? "").toLowerCase().match(/..?/g) ?? [];
  const [at, side] = [fields.get("at") ?? "", fields.get("side")];
  return {
    start: fields.get("start") ?? "diagonal",
    moves,
    scoring: fields.get("scoring") ?? "discs",
    xot: fields.get("xot") === "1",
    at: /^\d+$/.test(at) ? Math.min(Number(at), moves.length) : undefined,
    side: side === "black" || side === "white" ? side : undefined,
  };
}

/**
 * @param {"review" | "explore"} page
 * @param {Link} link
 */
export function linkTo(page, { start, moves, scoring, xot, at, side }) {
  const fields = new URLSearchParams({ v: VERSION });
  if (start !== "diagonal") fields.set("start", start.replaceAll(" ", ""));
  if (moves.length) fields.set("moves", moves.join(""));
  if (scoring !== "discs") fields.set("scoring", scoring);
  if (xot) fields.set("xot", "1");
  if (at !== undefined && at !== moves.length) fields.set("at", String(at));
  if (side) fields.set("side", side);
  return new URL(`${page}#${fields}`, location.href).href;
}
