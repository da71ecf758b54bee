/** Draws the review page from its state. */

import { boardOf, drawOffers } from "../../parts/board-page/display.js";
import { drawCopied } from "../../parts/copy.js";
import { find } from "../../parts/dom.js";
import { drawButtons, drawChips, make, setChildren, token } from "../../parts/elements.js";
import { remarksOn } from "../../parts/line/details.js";
import { exploreLink } from "../../parts/line/link.js";
import { text } from "../../shell/words.js";
import { withWayBack } from "./address.js";
import { drawFold } from "./fold.js";
import { drawReport } from "./report.js";
import { isRetrying, sceneOf } from "./scenes.js";
import { sideOf, stopsOf, summaryOf } from "./state.js";
import { badge } from "./verdicts.js";

/**
 * @typedef {import("../../parts/board-page/display.js").Display} Display
 * @typedef {import("./main.js").Actions} Actions
 * @typedef {import("./state.js").Review} Review
 * @typedef {import("./state.js").State} State
 */

const MOVES_NAMED = 6;

/**
 * @param {Display} display
 * @param {State} state
 * @param {Actions} actions
 */
export function render(display, state, actions) {
  find("#opener").hidden = Boolean(state.review);
  find(".board-page").hidden = !state.review;
  if (state.review) drawReview(display, state.review, actions);
  else drawOpener(state, actions);
}

/**
 * @param {Display} display
 * @param {Review} review
 * @param {Actions} actions
 */
function drawReview(display, review, actions) {
  const views = review.boards?.content.views;
  const scene = views && sceneOf(review, views, actions);
  // The verdicts would give the answer away, even while the one on this move is awaited.
  const isSecret = isRetrying(review) || (review.place.show === "retry" && !review.summaries && !review.afterAttempt);
  find("#report").hidden = !scene || isSecret;
  drawFold(Boolean(review.isUnfolded));
  setChildren(find(".caption"), ...(scene?.caption ?? []));
  drawOffers(scene?.offers ?? []);
  drawStops(review, actions);
  drawCopied(review.copied);
  for (const link of find(".board-page .bubble").querySelectorAll("a")) {
    link.hidden = link.dataset.topic !== scene?.topic;
    if (!link.hidden) link.href = withWayBack(review, String(link.dataset.address));
  }
  if (!scene) return display.draw({ discs: {} }, { words: text("pages/review.working"), mood: "thinking" });
  const { view, marks, drawing, line = review.game.moves } = scene;
  display.draw(boardOf(view, { marks, drawing, legal: isRetrying(review) ? view.legal : undefined }), scene);
  drawReport(review, views[views.length - 1].movers, (at) => actions.go({ at }));
  find("#explore").setAttribute("href", exploreLink({ ...review.game, moves: line }, view.moves.length));
}

/**
 * The summary and the moves that mattered, or how far the review has come.
 * @param {Review} review
 * @param {Actions} actions
 */
function drawStops(review, { go }) {
  const { game, moves, summaries, place } = review;
  /** @type {(at: number | undefined, sign: Node, name: string) => import("../../parts/elements.js").Choice} */
  const stop = (at, sign, name) => {
    return { label: [sign, make("span", "", name)], run: () => go({ at }), current: at === place.at };
  };
  const stops = stopsOf(review).map((at) =>
    at === summaryOf(review)?.praise?.number
      ? stop(at, badge("best"), text("pages/review.stops.praise"))
      : stop(at, badge(moves[at - 1].content.verdict), text("pages/review.move", { number: at })),
  );
  const first = stop(undefined, token(sideOf(review) ?? "black"), text("pages/review.stops.summary"));
  drawButtons(find("#stops"), "stop", summaries ? [first, ...stops] : []);
  find("#stops").hidden = !summaries;
  find("#working").hidden = Boolean(summaries);
  Object.assign(find("#progress"), { max: game.moves.length, value: moves.length });
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
function drawOpener({ listing, problem }, { chooseGame, openGame }) {
  /** @type {HTMLElement[]} */
  const parts = problem ? [make("p", "", problem.text)] : [];
  const game = problem?.game;
  if (game?.moves.length) {
    const label = text("pages/review.bad-game.offer", { count: game.moves.length });
    parts.push(Object.assign(make("button", "button", label), { type: "button", onclick: () => openGame(game) }));
  }
  find("#problem").replaceChildren(...parts);
  const rows = (listing?.games ?? []).map((each) => ({ label: describe(each), run: () => chooseGame(each) }));
  drawChips(find("#found"), rows);
  find("#several").hidden = !listing;
  find("#none-found").hidden = rows.length > 0;
  find("#more").hidden = !listing?.more;
}

/** @param {import("service").FoundGame} game */
function describe(game) {
  const { number, black, white, moves, error } = game;
  const players = [token("black"), make("bdi", "", black ?? "?"), " ", token("white"), make("bdi", "", white ?? "?")];
  const facts = [
    text("pages/review.found.number", { number }),
    text("pages/review.found.length", { count: moves.length }),
    error ? text("pages/review.found.problem") : remarksOn(game).result,
  ];
  const opening = moves.slice(0, MOVES_NAMED).join(" ");
  const title = black || white ? players : [opening || remarksOn(game).error || text("pages/review.found.position")];
  return [
    make("b", "", ...title),
    " ",
    make("small", "", facts.filter(Boolean).join(text("pages/review.found.separator"))),
  ];
}
