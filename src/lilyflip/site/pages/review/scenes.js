/** What the board shows, what Hop says and what the buttons offer, at each place in a review. */

import { highlight } from "../../parts/board/marks.js";
import { make, token } from "../../parts/elements.js";
import { playOn } from "../../parts/line/play-on.js";
import { other, SIDES } from "../../shell/history/games.js";
import { navigate } from "../../shell/navigation.js";
import { sentences, text } from "../../shell/words.js";
import { before, nameOf, sideOf, stopsOf, summaryOf } from "./state.js";
import { badge, VERDICTS, verdictName } from "./verdicts.js";

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {import("service").JudgedMove} JudgedMove
 * @typedef {import("./main.js").Actions} Actions
 * @typedef {import("./state.js").Review} Review
 *
 * @typedef {object} Setting
 * @property {GameView} view
 * @property {import("../../parts/elements.js").Child[]} caption
 * @property {import("../../parts/board-page/display.js").Offer[]} offers
 * @property {import("../../parts/board/marks.js").Marks} [marks]
 * @property {import("service").ShapeView[]} [drawing]
 * @property {string[]} [line] The moves that the analysis board should open with, if not the game's.
 * @property {string | null} [topic] The lesson that it is about.
 *
 * @typedef {Setting & import("../../parts/board-page/display.js").Speech} Scene
 */

/** @param {Review} review */
const moveIn = ({ moves, place }) => (place.at ? moves[place.at - 1] : undefined);

/**
 * Whether the player is looking for a better move, so that all that could give it away is hidden.
 * @param {Review} review
 */
export function isRetrying(review) {
  const verdict = moveIn(review)?.content.verdict;
  return review.place.show === "retry" && !review.afterAttempt && Boolean(verdict && VERDICTS[verdict].faulty);
}

/**
 * @param {Review} review
 * @param {GameView[]} views
 * @param {Actions} actions
 * @returns {Scene}
 */
export function sceneOf(review, views, actions) {
  const { at, show } = review.place;
  const judged = moveIn(review);
  if (at === undefined) return overview(review, views[views.length - 1], actions);
  if (!judged) return unjudged(review, views[show ? at - 1 : at], actions);
  const move = judged.content;
  if (!VERDICTS[move.verdict].faulty) return sound(review, views[at], move, actions);
  if (show === "why" && review.why) return consequence(review, review.why.content.steps, move, actions);
  if (show === "better") return better(review, views[at - 1], move, actions);
  if (show === "retry") return retry(review, views[at - 1], move, actions);
  return fault(review, views[at], move, actions);
}

/** @type {(review: Review, view: GameView, actions: Actions) => Scene} */
function overview(review, view, { go, chooseSide, anotherGame }) {
  const caption = [make("span", "", token("black"), text("pages/review.score", view.score), token("white"))];
  if (!sideOf(review)) {
    const offers = SIDES.map((color) => {
      return { label: nameOf(review, color), color, run: () => chooseSide(color) };
    });
    return { view, caption, words: text("pages/review.whose"), mood: "happy", offers };
  }
  const summary = summaryOf(review);
  const [first] = stopsOf(review);
  const showMe = { label: text("pages/review.show-me"), primary: true, run: summary && (() => go({ at: first })) };
  const offers = [
    summary && !first ? wayOut(review) : showMe,
    ...(review.savedAs ? [] : [{ label: text("pages/review.another"), run: anotherGame }]),
  ];
  if (!summary) return { view, caption, words: text("pages/review.working"), mood: "thinking", offers };
  return {
    view,
    caption,
    words: summary.text,
    mood: "happy",
    sources: [review.summaries],
    topic: summary.topic,
    offers,
  };
}

/**
 * The start, or a move whose verdict has not come yet.
 * @type {(review: Review, view: GameView, actions: Actions) => Scene}
 */
function unjudged(review, view, actions) {
  const { at, show } = review.place;
  const setting = {
    view,
    caption: [at ? text("pages/review.move", { number: at }) : text("pages/review.start")],
    offers: steps(review, actions),
  };
  if (show) return { ...setting, words: text("pages/review.working"), mood: "thinking" };
  return {
    ...setting,
    words: view.last?.text ?? text("pages/review.beginning"),
    mood: "happy",
    sources: [review.boards],
  };
}

/** @type {(review: Review, view: GameView, move: JudgedMove, actions: Actions) => Scene} */
function sound(review, view, move, actions) {
  const praise = summaryOf(review)?.praise;
  const isPraised = praise?.number === move.number;
  return {
    view,
    caption: captionOf(move, true),
    marks: move.verdict === "forced" ? {} : { [move.move]: "praised" },
    drawing: isPraised ? [] : move.drawing,
    words: isPraised ? praise.text : move.text,
    mood: isPraised ? "cheering" : "happy",
    sources: [isPraised ? review.summaries : moveIn(review)],
    offers: isPraised && !review.isUnfolded ? [wayOut(review)] : steps(review, actions),
  };
}

/**
 * A move that cost something. The better move stays hidden until it is asked for.
 * @type {(review: Review, view: GameView, move: JudgedMove, actions: Actions) => Scene}
 */
function fault(review, view, move, { go, retry }) {
  const at = move.number;
  return {
    view,
    caption: captionOf(move, true),
    marks: { [move.move]: "wrong" },
    drawing: move.drawing,
    words: move.text,
    mood: "teaching",
    sources: [moveIn(review)],
    topic: move.topic,
    offers: [
      { label: text("pages/review.why"), run: () => go({ at, show: "why", step: 1 }) },
      { label: text("pages/review.again"), primary: true, run: () => retry(at) },
      { label: text("pages/review.better"), run: () => go({ at, show: "better" }) },
    ],
  };
}

/**
 * One step of what a move allowed.
 * @type {(review: Review, views: import("service").StepView[], move: JudgedMove, actions: Actions) => Scene}
 */
function consequence({ place, why }, views, move, { go }) {
  const step = Math.min(place.step ?? 1, views.length);
  const isLast = step === views.length;
  return {
    view: views[step - 1],
    line: views[views.length - 1].moves,
    caption: [text("pages/review.step", { step, steps: views.length })],
    drawing: views[step - 1].drawing,
    words: views[step - 1].text,
    mood: "teaching",
    sources: [why],
    offers: [
      {
        label: text("pages/review.next-step"),
        repeats: true,
        primary: !isLast,
        run: isLast ? undefined : () => go({ ...place, step: step + 1 }),
      },
      {
        label: text("pages/review.step-back"),
        repeats: true,
        run: step > 1 ? () => go({ ...place, step: step - 1 }) : undefined,
      },
      { label: text("pages/review.done"), primary: isLast, run: () => go({ at: move.number }) },
    ],
  };
}

/** @type {(review: Review, view: GameView, move: JudgedMove, actions: Actions) => Scene} */
function better(review, view, move, actions) {
  return {
    view,
    caption: captionOf(move, false),
    marks: { [move.move]: "wrong", [move.best]: "best" },
    drawing: move.better_drawing,
    words: move.better_text,
    mood: "teaching",
    sources: [moveIn(review)],
    topic: move.topic,
    offers: waysOn(review, move, move.best, actions),
  };
}

/** @type {(review: Review, view: GameView, move: JudgedMove, actions: Actions) => Scene} */
function retry(review, view, move, actions) {
  const { attempt, afterAttempt } = review;
  const { at, tried = "" } = review.place;
  const common = { caption: captionOf(move, false), sources: [attempt] };
  if (attempt && afterAttempt) {
    const offers = waysOn(review, move, tried, actions);
    const setting = { view: afterAttempt, line: afterAttempt.moves, offers };
    return { ...common, ...setting, marks: { [tried]: "praised" }, words: attempt.content.text, mood: "cheering" };
  }
  const offers = [
    { label: text("pages/review.back"), run: () => actions.go({ at }) },
    { label: text("pages/review.answer"), run: () => actions.go({ at, show: "better" }) },
  ];
  const asking = { ...common, view, offers };
  if (!attempt || attempt.content.accepted) {
    return {
      ...asking,
      marks: { [move.move]: "wrong", [tried]: "pending" },
      words: text("pages/review.retry"),
      mood: "happy",
    };
  }
  const { text: verdict, squares } = attempt.content;
  const isStray = !(tried in view.legal);
  return {
    ...asking,
    marks: { ...highlight(squares), ...(isStray && { [move.move]: "wrong" }), [tried]: "wrong" },
    words: sentences(verdict, isStray && text("pages/review.retry")),
    mood: "puzzled",
  };
}

/** @type {(review: Review, actions: Actions) => Setting["offers"]} */
function steps(review, { go }) {
  const [{ length }, { at = 0 }] = [review.game.moves, review.place];
  const isLast = at === length || at === stopsOf(review).at(-1);
  return [
    { label: text("pages/review.back"), repeats: true, run: at > 0 ? () => go({ at: at - 1 }) : undefined },
    {
      label: text("pages/review.next-move"),
      repeats: true,
      primary: !isLast,
      run: at < length ? () => go({ at: at + 1 }) : undefined,
    },
    ...(isLast ? [wayOut(review)] : []),
  ];
}

/**
 * Where to go when the moments, or the moves, have run out.
 * @param {Review} review
 */
function wayOut({ game: { hop, level } }) {
  const [label, address] =
    hop && level ? [text("pages/review.new-game"), `./#level=${level}`] : [text("pages/review.what-next"), "path"];
  return { label, primary: true, run: () => navigate(address) };
}

/**
 * What is offered once a fault has been put right, by the player or by Hop.
 * @type {(review: Review, move: JudgedMove, instead: string, actions: Actions) => Setting["offers"]}
 */
function waysOn(review, { number, color }, instead, { go }) {
  const stops = stopsOf(review);
  const next = stops.includes(number) ? stops[stops.indexOf(number) + 1] : number + 1;
  const isLast = !next || next > review.game.moves.length;
  return [
    { label: text("pages/review.back"), run: () => go({ at: number }) },
    isLast ? wayOut(review) : { label: text("pages/review.next"), primary: true, run: () => go({ at: next }) },
    { label: text("pages/board-page.play-on"), run: () => playOn(before(review, number, instead), other(color)) },
  ];
}

/** @type {(move: JudgedMove, withVerdict: boolean) => Setting["caption"]} */
function captionOf({ number, color, verdict }, withVerdict) {
  const name = make("span", "", token(color), text("pages/review.move", { number }), " ");
  return withVerdict ? [name, make("span", "verdict", badge(verdict), verdictName(verdict))] : [name];
}
