/** Draws the game page from its state. */

import { Board } from "../../parts/board/board.js";
import { highlight } from "../../parts/board/marks.js";
import { squareLabel } from "../../parts/board/square-label.js";
import { enable, find, setData } from "../../parts/dom.js";
import { setChildren } from "../../parts/elements.js";
import { Hop } from "../../parts/hop/hop.js";
import { showScore } from "../../parts/scoreboard/scoreboard.js";
import { linkTo } from "../../shell/history/games.js";
import { sentences, text } from "../../shell/words.js";
import { showClocks } from "./clock.js";
import { offerRival } from "./rival.js";
import { canStep, explanation, isReady, state, taught } from "./state.js";

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {"playing" | "hinted" | "forced" | "asking" | "showing" | "warning" | "over"} Moment Each button lists its
 *   own in `data-during`. A hint is "forced" if there is no other move to ask about.
 */

const MOVES_NAMED_FOR = 6;
const NAMED_AT = ["hard", "expert", "master"];

export const board = new Board(find(".board"), squareLabel);
const hop = new Hop(find(".hop"));

export function render() {
  const step = explanation()?.steps[state.shown - 1];
  const view = step ?? state.view;
  board.render({
    discs: view?.discs ?? {},
    legal: !step && isReady() && state.game.dots ? dots() : {},
    mover: view?.turn,
    last: view?.last?.square,
    marks: step ? {} : marks(),
    drawing: (step ?? explanation())?.drawing,
  });
  showScore(view, state.game, insteadOfTurn());
  showClocks();
  showButtons();
  showOpening();
  if (state.waiting === "asleep") return hop.doze();
  if (view) speak(view);
  if (state.waiting) hop.feel(state.waiting);
}

/** Only while Hop has little else to say, and for someone who has begun to learn openings or plays beyond them. */
function showOpening() {
  const { game, level, view, hint, objection, announcement, learned } = state;
  const opening = view?.opening;
  const isTimely = opening && view.moves.length <= opening.length + MOVES_NAMED_FOR && !view.passed;
  const isWanted = isTimely && (learned?.knows.includes("centre") || (game.hop && NAMED_AT.includes(level)));
  const hasRoom = currentMoment() === "playing" && !hint && !objection && !announcement && !state.praise && !game.xot;
  setChildren(find("#opening"), ...(isWanted && hasRoom ? [text("pages/shared.opening", opening)] : []));
}

function insteadOfTurn() {
  const { shown, warning, whatIf } = state;
  if (shown) return text("pages/game.step", { step: shown, steps: explanation()?.steps.length });
  if (warning) return text("pages/game.warning");
  return whatIf ? text("pages/game.what-if") : undefined;
}

/** The moves that fit the nudge, once the player has asked and if they are fewer than all. */
function lit() {
  const { help, hint, view } = state;
  return help === "candidates" && hint && hint.candidates.length < Object.keys(view?.legal ?? {}).length
    ? hint.candidates
    : [];
}

function dots() {
  const shown = lit();
  return Object.fromEntries(
    Object.entries(state.view?.legal ?? {}).filter(([move]) => !shown.length || shown.includes(move)),
  );
}

function marks() {
  const { pending, whatIf, objection } = state;
  const hint = taught();
  const all = highlight(lit());
  if (pending) all[pending] = "pending";
  if (whatIf?.square) all[whatIf.square] = "dot";
  if (objection) all[objection.square] = "wrong";
  if (hint) all[hint.move] = "best";
  return all;
}

/**
 * What is unusual about this game, in place of Hop's greeting, until a person has moved.
 * @param {GameView} view
 */
function conditions({ turn, legal }) {
  const { xot, dots, minutes, hop, played } = state.game;
  if (!turn || turn === hop || played || !(xot || !dots || minutes)) return "";
  const isPlacing = Object.values(legal).some((flips) => !flips.length);
  return sentences(
    xot && text("pages/game.conditions.dealt"),
    isPlacing ? text("pages/game.conditions.centre") : !dots && text("pages/game.conditions.no-dots"),
    minutes > 0 && text("pages/game.conditions.clock"),
  );
}

/** @param {GameView} view The board that is shown. */
function speak(view) {
  const { game, moved, warning, hint, whatIf, shown, objection, announcement, praise } = state;
  if (shown) return hop.say(view.text, "teaching");
  const concern = objection ?? warning;
  if (concern) return hop.say(concern.text, "puzzled");
  if (whatIf) return hop.say(whatIf.judgement?.text ?? hint?.invitation ?? "", "teaching");
  if (hint)
    return hop.say(
      taught()
        ? hint.text
        : sentences(hint.nudge, lit().length > 0 && text("pages/game.nudge.lit", { count: lit().length })),
      "teaching",
    );
  if (conditions(view)) return hop.say(conditions(view), "happy");
  if (announcement)
    return hop.say(view.turn ? announcement.text : sentences(view.text, announcement.text), moodFor(view, game.hop));
  const news = moved && view.last ? sentences(view.last.text, view.text) : view.text;
  if (praise && view.turn)
    return hop.say(sentences(praise, view.passed && view.text), "cheering", sentences(praise, news));
  hop.say(view.turn && !view.passed ? news : view.text, moodFor(view, game.hop), news);
}

/**
 * @param {GameView} view
 * @param {import("service").Color | null} hopsColor
 * @returns {import("../../parts/hop/hop.js").Mood}
 */
function moodFor({ turn, passed, winner }, hopsColor) {
  if (!turn) return winner && winner !== hopsColor ? "cheering" : "happy";
  if (passed) return "puzzled";
  return turn === hopsColor ? "thinking" : "happy";
}

function showButtons() {
  const { game, level, shown, announcement } = state;
  const hint = currentMoment() === "hinted" && !state.objection ? taught() : null;
  const lesson = hint?.is_new ? { label: text("pages/game.learn"), address: `lessons#${hint.lesson}` } : undefined;
  const { label = "", address = "./" } = lesson ?? announcement?.link ?? {};
  Object.assign(find("#next-step"), { hidden: !label, href: address });
  setChildren(find("#next-step"), label);
  offerRival([level, ...game.levels]);
  Object.assign(find("#level"), { value: level, disabled: Boolean(game.in_class) });
  setData(find(".actions"), "unaided", game.teach === false);
  find(".level").hidden = !game.hop;
  find("#review").setAttribute("href", linkTo("review", game));
  enable(find("#teach"), isReady());
  enable(find("#nudge"), isReady());
  enable(find("#undo"), state.canUndo || Boolean(state.pending));
  setData(find("#undo"), "repeats", !game.stopped);
  enable(find("#show-why"), canStep(1));
  enable(find("#step-back"), canStep(-1));
  enable(find("#step-on"), canStep(1));
  find("#step-on").classList.toggle("primary", canStep(1));
  find("#my-board").classList.toggle("primary", shown > 0 && !canStep(1));
  find("#step-on span").textContent = text(shown ? "pages/game.next-step" : "pages/game.show-why");
  showMoment(currentMoment());
  // One thing stands out at the end: Hop's next step, or else the review.
  find("#review").classList.toggle("primary", !announcement?.link);
  if (currentMoment() === "over") find("#review").hidden = game.moves.length <= game.given;
}

/** @returns {Moment} */
function currentMoment() {
  const { view, warning, whatIf, shown } = state;
  const hint = taught();
  if (whatIf) return "asking";
  if (shown) return "showing";
  if (warning) return "warning";
  if (hint) return hint.invitation ? "hinted" : "forced";
  return view && !view.turn ? "over" : "playing";
}

/** @param {Moment} moment */
function showMoment(moment) {
  const [table, row] = [find(".table"), find(".actions")];
  const earlier = table.dataset.moment;
  if (earlier === moment) return;
  table.dataset.moment = moment;
  const focused = row.querySelector(":focus-visible");
  for (const control of row.querySelectorAll("[data-during]")) {
    control.toggleAttribute("hidden", !control.getAttribute("data-during")?.includes(moment));
  }
  find("#teach").classList.toggle("primary", moment !== "over");
  if (moment === "warning") find("#take-back").focus();
  else if (moment === "showing") find("#step-on").focus();
  else if (earlier === "showing") find("#show-why").focus();
  else if (focused?.closest("[hidden]")) board.focus();
}
