/** A review's game and place, to and from its address. docs/reference/addresses.md describes the fields. */

import { detailsOf } from "../../parts/line/details.js";
import { BadLink, checked, fieldsOf, linkTo, readAt, readLine, viewFields } from "../../parts/line/link.js";
import { fragment } from "../../shell/address.js";
import { GameScores } from "../../shell/history/scores.js";
import { notify } from "../../shell/notices.js";
import { text } from "../../shell/words.js";
import { sideOf } from "./state.js";

/** @typedef {import("./state.js").Review} Review */

const LONGEST_NAME = 100;

/** The latest game that is not in My games, so that coming back to its review needs no search. */
let linked = { key: "", scores: new GameScores() };

/**
 * @param {import("../../shell/history/games.js").SavedGame} [saved] The one that the address names, if it was found.
 * @returns {Review} Before the server has said anything about it.
 */
export function readReview(saved) {
  const savedAs = fragment().get("game") ?? undefined;
  const game = savedAs === undefined ? readLine() : saved;
  if (!game) throw new BadLink(text("pages/review.bad-link.unsaved"));
  if (!checked(game).moves.length) throw new BadLink(text("pages/review.bad-link.unplayed"));
  /** @type {Review["details"]} */
  const details = saved ? { ...saved.names } : { ...namesInLink(), ...(history.state ?? detailsOf(game)) };
  const side = /** @type {Review["side"]} */ (field("side", /^(black|white)$/));
  const unasked = {
    boards: null,
    moves: [],
    summaries: null,
    opening: null,
    why: null,
    attempt: null,
    afterAttempt: null,
  };
  return {
    game: saved ?? { ...game, stopped: stoppageInLink() ?? details.stopped ?? undefined },
    savedAs,
    copy: undefined,
    details,
    side,
    deep: fragment().get("deep") === "1",
    scores: saved && !saved.deleted ? new GameScores(savedAs) : scoresOfLink(game),
    place: readPlace(game),
    copied: null,
    ...unasked,
  };
}

/** @param {import("../../parts/line/link.js").Line} line */
function scoresOfLink(line) {
  const key = JSON.stringify(fieldsOf(line));
  if (linked.key !== key) linked = { key, scores: new GameScores() };
  return linked.scores;
}

function namesInLink() {
  const [black, white] = ["black", "white"].map((color) => fragment().get(color)?.slice(0, LONGEST_NAME));
  return { black, white };
}

function stoppageInLink() {
  const loser = field("lost", /^(black|white)$/);
  const ending = field("by", /^(normal|resignation|time|forfeit|agreement|disconnection)$/) ?? "normal";
  return /** @type {import("service").Stoppage | undefined} */ (loser && { loser, ending });
}

/** @param {{stopped?: import("service").Stoppage | null}} game */
export const endingOf = ({ stopped }) => ({ lost: stopped?.loser, by: stopped?.ending });

/**
 * @param {import("../../parts/line/link.js").Line} line
 * @returns {import("./state.js").Place}
 */
function readPlace(line) {
  const at = readAt(line);
  if (!at) return { at };
  const show = /** @type {import("./state.js").Place["show"]} */ (field("show", /^(why|better|retry)$/));
  if (show === "why") return { at, show, step: Number(field("step", /^[1-9]\d?$/) ?? 1) };
  return { at, show, tried: show === "retry" ? field("try", /^[a-h][1-8]$/) : undefined };
}

/**
 * A field that the review can do without.
 * @param {string} name
 * @param {RegExp} pattern
 */
function field(name, pattern) {
  const value = fragment().get(name) ?? undefined;
  if (value === undefined || pattern.test(value)) return value;
  notify(text("pages/review.bad-link.field", { field: name }));
  return undefined;
}

/** @type {(details: import("../../parts/line/details.js").Details) => {black?: string, white?: string}} */
export const namesIn = ({ black, white }) => ({
  black: black?.slice(0, LONGEST_NAME) || undefined,
  white: white?.slice(0, LONGEST_NAME) || undefined,
});

/** @param {Review} review */
export function addressOf({ game, savedAs, details, side, deep, place: { at, show, step, tried } }) {
  const which = savedAs ? { game: savedAs } : { ...fieldsOf(game), ...namesIn(details), ...endingOf(game) };
  return linkTo("review", { ...which, side, deep: deep ? 1 : undefined, at, show, step, try: tried, ...viewFields() });
}

/**
 * An address that opens on any device.
 * @param {Review} review
 */
export const sharedLink = (review) => addressOf({ ...review, savedAs: undefined, side: sideOf(review) });

/**
 * The address of a lesson or of puzzles, with the way back to this place.
 * @param {Review} review
 * @param {string} address It has a fragment.
 */
export const withWayBack = (review, address) =>
  `${address}&${new URLSearchParams({ review: new URL(addressOf(review)).hash.slice(1) })}`;
