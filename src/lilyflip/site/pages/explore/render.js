/** Draws the analysis board from its state. */

import { boardOf, drawStepper, WAITING } from "../../parts/board-page/display.js";
import { drawCopied } from "../../parts/copy.js";
import { enable, find, setData } from "../../parts/dom.js";
import { drawChips, make, setChildren, token } from "../../parts/elements.js";
import { SIDES } from "../../shell/history/games.js";
import { about, children, labels, numeral, sentences, text } from "../../shell/words.js";
import { discsIn, turnIn } from "./draft.js";
import { drawPlayed } from "./games.js";
import { drawnAt, figureOf, shapeOf, squaresIn } from "./sketches.js";
import { shared } from "./tree.js";

/**
 * @typedef {import("service").GameView} GameView
 * @typedef {import("service").ValueView} Value
 * @typedef {import("./moving.js").State} State
 */

const FORESEEN = 5;
const DEEPEST_INDENT = 5;

/**
 * @param {import("../../parts/board-page/display.js").Display} display
 * @param {State} state
 * @param {{go: (at: number) => void, pick: (square: string) => void, follow: (moves: string[], at: number) => void}} actions
 */
export function render(display, state, { go, pick, follow }) {
  const { line, at, boards, pending, draft } = state;
  /** @type {HTMLSelectElement} */ (find("#scoring")).value = (pending?.line ?? line).scoring;
  drawTools(state);
  if (!boards) return display.draw({ discs: {} }, WAITING);
  const view = boards.content.views[at];
  const isHidden = state.scores === "hidden";
  const values = (!pending && !isHidden && state.values?.content.values) || [];
  const advice = text("pages/explore.set-up.advice");
  if (draft) display.draw({ discs: discsIn(draft) }, pending ? WAITING : { words: advice, mood: "teaching" });
  else if (pending) display.draw(boardOf(view, { marks: { [pending.square ?? ""]: "pending" } }), WAITING);
  else {
    const extras = { legal: view.legal, values: onSquares(values), ...drawingOf(state, view) };
    display.draw(boardOf(view, extras), speechOf(state, view));
  }
  drawEditor(state);
  drawStepper(at, line.moves.length, go);
  drawCounts(view);
  // The moves that come next would give the answer away too.
  drawLine(isHidden ? view : boards.content.views[line.moves.length], at, go);
  find("#no-line").hidden = isHidden || line.moves.length > 0;
  drawTree(state, follow);
  drawValues(values, pick);
  drawPlayed(Object.fromEntries(values.map(({ move, score }) => [move, signed(score, 10)])), pick);
  drawThought(state);
  setChildren(find("#opening"), ...(view.opening ? [text("pages/shared.opening", view.opening)] : []));
  enable(find("#prune"), at > 0);
  drawCopied(state.copied);
  enable(find("#play-on"), Boolean(view.turn));
  enable(find("#review"), line.moves.length > 0);
}

/**
 * @param {State} state
 * @param {GameView} view
 * @returns {import("../../parts/board-page/display.js").Speech}
 */
function speechOf({ boards, values, objection, scores }, view) {
  if (objection) return { words: objection.content.text, mood: "puzzled", sources: [objection] };
  if (scores === "hidden") {
    return { words: view.text, spoken: sentences(view.last?.text, view.text), mood: "happy", sources: [boards] };
  }
  if (!values) return WAITING;
  const words = values.content.text;
  const spoken = sentences(view.last?.text, words);
  return { words, spoken, mood: view.turn ? "teaching" : "happy", sources: [boards, values] };
}

/**
 * @param {State} state
 * @param {GameView} view
 */
function drawingOf({ sketches, stroke, isDrawing }, { moves }) {
  const figures = new Set(drawnAt(sketches, moves));
  if (stroke?.to) figures.add(figureOf(stroke.from, stroke.to));
  return { drawing: [...figures].map(shapeOf), isPen: isDrawing || Boolean(stroke) };
}

/** @param {State} state */
function drawTools({ scores, isDrawing, sketches, stroke, line, at, draft }) {
  setData(find(".board-page"), "projecting", Boolean(scores));
  setData(find(".board-page"), "drawing", isDrawing && !draft);
  find(".tools").hidden = !scores || Boolean(draft);
  find("#how-to-draw").hidden = !scores;
  find("#project").hidden = Boolean(scores);
  find("#worth").hidden = scores === "hidden";
  const toggle = scores === "hidden" ? "pages/explore.projector.show" : "pages/explore.projector.hide";
  setChildren(find("#scores"), text(toggle));
  /** @type {HTMLInputElement} */ (find("#draw")).checked = isDrawing;
  const drawn = draft ? [] : drawnAt(sketches, line.moves.slice(0, at));
  enable(find("#erase"), drawn.length > 0);
  const named = drawn.map(squaresIn).map(([from, to]) => {
    return to ? text("pages/explore.projector.arrow", { from, to }) : text("pages/explore.projector.mark", { from });
  });
  const spoken = stroke ? text("pages/explore.projector.begun", { from: stroke.from }) : labels(...named);
  setChildren(find("#drawn"), ...(spoken ? [spoken] : []));
}

/** @param {State} state */
function drawEditor({ draft, brush, givenUp }) {
  const hadFocus = find("#editor").contains(document.activeElement);
  for (const part of document.querySelectorAll("[data-while]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-while") !== (draft ? "editing" : "playing"));
  }
  Object.assign(find("#put-back"), { hidden: !givenUp, href: givenUp ?? "explore" });
  if (hadFocus && !draft) find("#set-up").focus();
  if (!draft) return;
  for (const choice of [`[name=brush][value=${brush}]`, `[name=turn][value=${turnIn(draft)}]`]) {
    /** @type {HTMLInputElement} */ (find(choice)).checked = true;
  }
}

/** @param {GameView} view */
function drawCounts({ score, turn, winner }) {
  for (const color of SIDES) {
    const side = find(`.tally [data-side="${color}"]`);
    find(".count", side).textContent = String(score[color]);
    setData(side, "active", color === (turn ?? winner));
  }
  const ending = winner ? text("pages/explore.win", about(winner)) : text("pages/explore.draw");
  find(".turn").textContent = turn ? text("pages/explore.turn", about(turn)) : ending;
}

/**
 * @param {GameView} end The view at the end of the line.
 * @param {number} at
 * @param {(at: number) => void} go
 */
function drawLine({ moves, movers }, at, go) {
  const list = find("#line");
  const chips = moves.map((move, index) => {
    return { label: [token(movers[index]), move], run: () => go(index + 1), current: index + 1 === at };
  });
  const current = drawChips(list, chips)[Math.max(0, at - 1)];
  if (current) list.scrollTop = current.offsetTop - list.clientHeight / 2.5;
}

/**
 * A row for each line, from the move at which it leaves the lines above it.
 * @param {State} state
 * @param {(moves: string[], at: number) => void} follow
 */
function drawTree({ tree, line, scores }, follow) {
  const isShown = tree.length > 1 && scores !== "hidden";
  find("#variations").hidden = !isShown;
  if (!isShown) return;
  const partings = tree.map((moves, index) => shared(moves, tree[index - 1] ?? []));
  const first = Math.min(...partings.slice(1));
  const levels = [...new Set(partings.slice(1))].sort((a, b) => a - b);
  const rows = tree.map((moves, index) => {
    const from = index ? partings[index] : first;
    const [move, ...rest] = moves.slice(from);
    const label = [
      make("b", "", text("pages/explore.tree.move", { number: from + 1, move })),
      " ",
      make("small", "", rest.join(" ")),
    ];
    return { label, from, run: () => follow(moves, from + 1), current: String(moves) === String(line.moves) };
  });
  for (const [index, item] of drawChips(find("#tree"), rows).entries()) {
    item.style.setProperty("--level", String(Math.min(levels.indexOf(rows[index].from), DEEPEST_INDENT)));
  }
}

/** @param {State} state */
function drawThought({ values, thought }) {
  const { depth = 0, values: all = [] } = values?.content ?? {};
  const isOpen = all.some(({ exact }) => !exact);
  setChildren(find("#think"), text(thought === "thinking" ? "pages/explore.think.stop" : "pages/explore.think"));
  enable(find("#think"), isOpen || thought === "thinking");
  const standing = text("pages/explore.depth", { depth, thought: isOpen ? (thought ?? "idle") : "solved" });
  setChildren(find("#depth"), ...(all.length ? [standing] : []));
}

/**
 * @param {Value[]} values Best first.
 * @param {(move: string) => void} play
 */
function drawValues(values, play) {
  const rows = values.map(({ move, score, exact, line }) => {
    const key = exact ? "pages/explore.values.exact" : "pages/explore.values.estimated";
    const worth = make("span", "", ...children(key, { score: make("b", "", signed(score, 10)) }));
    const moves = line.slice(1, FORESEEN).join(" ");
    const next = moves && text("pages/explore.values.next", { moves });
    const run = () => {
      // This row is about to go, so the focus needs somewhere to wait.
      find("#values-title").focus({ preventScroll: true });
      play(move);
    };
    return { label: [make("b", "", move), " ", worth, " ", make("small", "", next)], run };
  });
  drawChips(find("#values"), rows);
}

/**
 * The values as the board writes them on its squares.
 * @param {Value[]} values Best first.
 */
function onSquares(values) {
  /** @param {Value} value A guess is not as good as a proof of the same score. */
  const isTop = ({ score, exact }) => score === values[0].score && exact === values[0].exact;
  return Object.fromEntries(
    values.map((value) => [value.move, { label: signed(value.score, 1), exact: value.exact, top: isTop(value) }]),
  );
}

/**
 * @param {number} score
 * @param {number} parts How finely to round: 10 is to tenths.
 */
function signed(score, parts) {
  const size = Math.round(Math.abs(score) * parts) / parts;
  return size ? `${score > 0 ? "+" : "−"}${numeral(size)}` : "0";
}
