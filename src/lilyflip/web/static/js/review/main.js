/** Starts the review page: opens the game that the address names, or asks for one. */

import { Refusal } from "../api.js";
import { find } from "../dom.js";
import { savedGames } from "../games.js";
import { fragment, linkTo, readLink } from "../study/link.js";
import { attempt, copy, phrases, requestFor, Stage } from "../study/stage.js";
import { Opener } from "./opener.js";
import { Report } from "./report.js";
import { Review } from "./review.js";
import { reviewEvents } from "./stream.js";
import { Tour } from "./tour.js";

/** @typedef {import("../api.js").Color} Color */

const stage = new Stage();
const report = new Report((at) => current?.tour.visit(at));
const opener = new Opener(openImported, () => {
  if (location.hash) history.pushState(null, "", "review");
  open();
});
let loading = new AbortController();
/** @type {{review: Review, tour: Tour} | undefined} */
let current;

/**
 * Names and notes stay in this tab's history: they outlive a reload, but are no part of a link.
 * @param {import("../study/answers.js").FoundGame} game
 */
function openImported({ start, moves, xot, black, white, result, notes, error }) {
  const line = { start, moves, xot, scoring: "tournament" };
  if (!moves.length) {
    location.assign(linkTo("explore", line));
    return;
  }
  const details = {
    black,
    white,
    result,
    notes: error ? [...notes, `Only the legal part is here (${error}).`] : notes,
  };
  history.pushState(details, "", linkTo("review", line));
  open();
  find("h1").focus();
}

/** @returns {import("./review.js").Game} */
function namedGame() {
  const id = fragment().get("game");
  const game = id === null ? readLink() : savedGames().find((saved) => saved.id === id);
  if (!game) throw new Refusal("it is not among the games saved in this browser");
  if (!game.moves.length) throw new Refusal("it has no moves yet");
  return game;
}

/** @param {boolean} reviewing */
function showPart(reviewing) {
  find("#opener").hidden = reviewing;
  find(".study").hidden = !reviewing;
}

/** @param {number} [number] The move to open at, in place of the summary. */
function open(number) {
  loading.abort();
  loading = new AbortController();
  stage.stop();
  stage.onPick = current = undefined;
  opener.complain("");
  showPart(Boolean(location.hash));
  if (!location.hash) return;
  const task = (/** @type {AbortSignal} */ signal) => load(number, signal);
  attempt(task, loading.signal, (cause) => {
    showPart(false);
    opener.complain(`That game can't be opened: ${cause}.`);
  });
}

/**
 * @param {number | undefined} number
 * @param {AbortSignal} signal
 */
async function load(number, signal) {
  const game = namedGame();
  for (const part of ["#report", "#stops"]) find(part).hidden = true;
  find("#offers").replaceChildren();
  stage.hop.say(phrases.working, "thinking");
  const { views } = await stage.ask("line", game, signal);
  const review = new Review(game, views, history.state ?? {}, readLink().side);
  const tour = new Tour(stage, review, report, chooseSide);
  current = { review, tour };
  report.begin(review);
  tour.update();
  if (number === undefined) tour.overview();
  else tour.visit(number);
  for await (const { move, summaries } of reviewEvents({ ...requestFor(game), xot: game.xot }, signal)) {
    if (move) review.moves[move.number - 1] = move;
    review.summaries = summaries;
    tour.update();
  }
}

/** @param {Color} side */
function chooseSide(side) {
  if (!current) return;
  const fields = fragment();
  fields.set("side", side);
  history.replaceState(history.state, "", `#${fields}`);
  current.review.chosenSide = side;
  current.tour.update();
  current.tour.overview();
}

find("#sides").addEventListener("change", (event) => {
  chooseSide(/** @type {HTMLInputElement} */ (event.target).value === "black" ? "black" : "white");
});
find("#share").addEventListener("click", () => {
  if (current) copy(linkTo("review", { ...current.review.game, side: current.review.chosenSide }), "Link");
});
addEventListener("hashchange", () => open());
document.addEventListener("lookchange", () => open(current?.tour.number));
open();
