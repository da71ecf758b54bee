/** Draws the part of the review below the board: the graph, each side's accuracy and a verdict on every move. */

import { drawStepper } from "../../parts/board-page/display.js";
import { enable, find } from "../../parts/dom.js";
import { drawChips, make, setChildren, token, withShortName } from "../../parts/elements.js";
import { remarksOn } from "../../parts/line/details.js";
import { DEALT_MOVES, linkTo } from "../../parts/line/link.js";
import { other, ownSide, SIDES } from "../../shell/history/games.js";
import { about, children, numeral, text } from "../../shell/words.js";
import { chanceFor, drawCurve, drawSlider } from "./graph.js";
import { drawDeparture } from "./repertoire.js";
import { isInMyGames } from "./save-game.js";
import { nameOf, playerOf, sideOf, summaryOf } from "./state.js";
import { badge, verdictName } from "./verdicts.js";

/**
 * @typedef {import("service").Color} Color
 * @typedef {import("./state.js").Review} Review
 */

/**
 * @param {Review} review
 * @param {Color[]} movers Who made each move.
 * @param {(at: number) => void} go
 */
export function drawReport(review, movers, go) {
  const { length } = review.game.moves;
  const [at, side] = [review.place.at ?? length, sideOf(review) ?? "black"];
  const judged = review.moves.map((move) => move.content);
  drawCurve(judged, length, side, summaryOf(review)?.turning_points ?? []);
  drawSlider(at, length, reading(review, at, side), go);
  drawStepper(at, length, go);
  const goodFor = (/** @type {Color} */ color) =>
    children("pages/review.graph.good-for", withShortName(playerOf(review, color)));
  setChildren(find("#good-above"), ...goodFor(side));
  setChildren(find("#good-below"), ...goodFor(other(side)));
  drawAccuracy(review, "black");
  drawAccuracy(review, "white");
  drawMoves(review, movers, at, go);
  drawLosses(review);
  drawOpening(review);
  drawDeparture(review);
  drawChosenSide(review);
  drawSwitches(review);
  const { result, notes = [] } = remarksOn(review.details);
  const lines = result ? [text("pages/review.record.result", { result }), ...notes] : notes;
  setChildren(find("#notes"), ...lines.map((line) => make("li", "", line)));
  find("#record").hidden = lines.length === 0;
}

/** @type {(review: Review, color: Color) => void} */
function drawAccuracy(review, color) {
  const card = find(`[data-side="${color}"]`);
  const accuracy = review.summaries?.content[color].accuracy;
  setChildren(find(".name", card), nameOf(review, color));
  setChildren(
    find(".accuracy", card),
    accuracy == null ? "–" : text("pages/review.accuracy.value", { percent: Math.round(accuracy) }),
  );
  card.style.setProperty("--accuracy", `${accuracy ?? 0}%`);
  /** @type {HTMLInputElement} */ (find("input", card)).checked = color === sideOf(review);
}

/** @type {(review: Review, movers: Color[], at: number, go: (at: number) => void) => void} */
function drawMoves({ game, moves }, movers, at, go) {
  const rows = game.moves.map((move, index) => {
    const [color, verdict] = [movers[index], moves[index]?.content.verdict];
    const mover = make("span", "visually-hidden", ` ${text("pages/shared.side-name", about(color))} `);
    const name = verdict && (game.xot && index < DEALT_MOVES ? text("pages/review.was-dealt") : verdictName(verdict));
    const judgement = make("span", "verdict", ...(name ? [badge(verdict), name] : []));
    const run = () => {
      go(index + 1);
      find(".board").scrollIntoView({ block: "nearest" });
    };
    const loss = make("small", "loss", lossOf(moves[index]?.content));
    const label = [
      make("small", "", `${index + 1}`),
      token(color),
      mover,
      make("b", "", move),
      " ",
      judgement,
      " ",
      loss,
    ];
    return { label, run, current: index + 1 === at };
  });
  drawChips(find("#moves"), rows);
}

/** @param {number} discs */
const rounded = (discs) => numeral(Math.round(discs * 10) / 10);

/** @param {import("service").JudgedMove | undefined} move */
const lossOf = (move) => (move && move.loss >= 0.05 ? `${move.exact ? "" : "≈ "}−${rounded(move.loss)}` : "");

/** @param {Review} review */
function drawLosses(review) {
  for (const color of SIDES) {
    const [name, midgame, endgame] = find(`[data-losses=${color}]`).children;
    const losses = review.summaries?.content[color].losses;
    setChildren(name, token(color), make("bdi", "", nameOf(review, color)));
    setChildren(midgame, losses ? rounded(losses.midgame) : "–");
    setChildren(endgame, losses ? rounded(losses.endgame) : "–");
  }
}

/** @param {Review} review */
function drawOpening(review) {
  const { text: words = "", named } = review.opening ?? {};
  find("#opening").hidden = !words;
  setChildren(find("#opening p"), words);
  Object.assign(find("#opening a"), {
    hidden: !named,
    href: linkTo("openings", { opening: named?.id, side: sideOf(review) }),
  });
}

/**
 * What can be done once a side is chosen, in a game that has none of the reader's.
 * @param {Review} review
 */
function drawChosenSide(review) {
  const side = sideOf(review);
  find("#chosen-side").hidden = !side || Boolean(ownSide(review.game));
  if (!side) return;
  const isKept = !review.savedAs && isInMyGames(review);
  for (const part of ["#keep-game", "#keeping"]) find(part).hidden = Boolean(review.savedAs);
  enable(find("#keep-game"), !isKept);
  const key = isKept ? "pages/review.keep.done" : "pages/review.keep.as";
  setChildren(find("#keeping"), text(key, { name: nameOf(review, side) }));
}

/** @param {Review} review */
function drawSwitches({ game, deep, savedAs }) {
  Object.assign(find("#deep"), { checked: deep });
  Object.assign(find("#dealt"), { checked: Boolean(game.xot) });
  find("label:has(#dealt)").hidden = Boolean(savedAs) || game.start !== "diagonal";
}

/**
 * The graph at one move, in words.
 * @type {(review: Review, at: number, side: Color) => string}
 */
function reading(review, at, side) {
  if (!at) return text("pages/review.reading.start");
  const move = review.moves[at - 1]?.content;
  if (!move) return text("pages/review.reading.unjudged", { number: at, move: review.game.moves[at - 1] });
  const judged = { number: at, move: move.move, verdict: move.verdict };
  if (!move.exact) {
    const chance = Math.round(100 * chanceFor(move, side));
    return text("pages/review.reading.estimated", { ...judged, ...playerOf(review, side), chance });
  }
  if (!move.score) return text("pages/review.reading.draw", judged);
  const [margin, leader] = [Math.abs(move.score), move.score > 0 ? move.color : other(move.color)];
  return text("pages/review.reading.solved", { ...judged, ...playerOf(review, leader), margin });
}
