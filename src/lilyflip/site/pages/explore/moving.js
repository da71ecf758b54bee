/** The analysis board's state, and moving about in its tree. The address holds the tree, so Back undoes a loss. */

import { askWorded } from "../../parts/board-page/rewording.js";
import { TurnableDisplay } from "../../parts/board-view/view.js";
import { find } from "../../parts/dom.js";
import { exploreLink, refused, requestFor } from "../../parts/line/link.js";
import { pushAddress, replaceAddress } from "../../shell/address.js";
import { notify } from "../../shell/notices.js";
import { Tasks } from "../../shell/tasks.js";
import { text } from "../../shell/words.js";
import { paint } from "./draft.js";
import { findingsNear, keepFinding } from "./findings.js";
import { lookUp } from "./games.js";
import { render } from "./render.js";
import { countOf, drawnAt, figureOf, inTree, MOST_DRAWN, redrawn, sketchesText } from "./sketches.js";
import { grown, lineThrough, MOST_LINES, treeText } from "./tree.js";

/**
 * @typedef {import("service").Color} Color
 * @typedef {import("service").GameView} GameView
 * @typedef {import("../../parts/line/link.js").Line} Line
 *
 * @typedef {object} State
 * @property {Line} line The one of the tree that is being looked at.
 * @property {import("./tree.js").Tree} tree
 * @property {string | undefined} study The id under which it was last saved.
 * @property {"thinking" | "limit" | null} thought How Think longer stands.
 * @property {number} at How many of its moves are on the board.
 * @property {import("../../parts/board-page/rewording.js").Answer<"explore/line"> | null} boards The start, and the board after each move.
 * @property {import("../../parts/board-page/rewording.js").Answer<"explore/values"> | null} values
 * @property {import("../../parts/board-page/rewording.js").Answer<"coach/legality"> | null} objection To the latest tap.
 * @property {{line: Line, square?: string} | null} pending The next line, until the server has drawn it.
 * @property {string | undefined} draft The position that is being set up.
 * @property {Color | "empty"} brush
 * @property {string | null} givenUp The address of a set-up position that the latest action took off the board.
 * @property {import("../../parts/copy.js").Copied | null} copied
 * @property {"hidden" | "shown" | undefined} scores Set while the projector's tools are open.
 * @property {boolean} isDrawing The Draw switch.
 * @property {import("./sketches.js").Sketches} sketches
 * @property {{from: string, to?: string} | null} stroke The arrow or mark that is being drawn.
 */

/** @type {Line} */
export const FRESH = { start: "diagonal", moves: [], scoring: "discs" };

export const NEW_TREE = { tree: [], sketches: {}, study: undefined };

const [loading, objecting] = [new Tasks(), new Tasks()];
export const weighing = new Tasks();
export const display = new TurnableDisplay(pick, update, () => ({
  names: state.boards?.content.renaming,
  link: sharedLink,
}));
/** @type {State} */
export const state = {
  line: FRESH,
  tree: [],
  study: undefined,
  thought: null,
  at: 0,
  boards: null,
  values: null,
  objection: null,
  pending: null,
  draft: undefined,
  brush: "black",
  givenUp: null,
  copied: null,
  scores: undefined,
  isDrawing: false,
  sketches: {},
  stroke: null,
};

export const scoresField = () => state.scores && { hidden: "0", shown: "1" }[state.scores];
export const sharedLink = () =>
  exploreLink(state.line, state.at, {
    setup: state.draft,
    tree: treeText(state.tree),
    draw: sketchesText(state.sketches),
    scores: scoresField(),
  });
export const address = () => sharedLink() + (state.study ? `&${new URLSearchParams({ study: state.study })}` : "");
export const soFar = () => ({ ...state.line, moves: state.line.moves.slice(0, state.at) });
export const shownView = () => state.boards?.content.views[state.at];
export const drawnHere = () => drawnAt(state.sketches, soFar().moves);

/** @param {Partial<State>} [changes] */
export function update(changes) {
  render(display, Object.assign(state, changes), { go, pick, follow: followLine });
}

/**
 * Changes what is on the board, and the address with it.
 * @param {Partial<State>} changes
 * @param {boolean} [loses] Whether moves or a position are given up, so that Back should return to them.
 */
export function show(changes, loses = false) {
  for (const tasks of [loading, weighing, objecting]) tasks.stop();
  const sketches = inTree(changes.sketches ?? state.sketches, changes.tree ?? state.tree);
  record({ values: null, thought: null, objection: null, pending: null, ...changes, sketches }, loses);
  if (state.draft) return;
  weighing.run(async (signal) => {
    // A device does one job at a time, and this one is the quicker.
    await lookUp(soFar());
    signal.throwIfAborted();
    showValues(await askWorded("explore/values", valuesRequest(), signal));
  });
}

/** @type {(changes: Partial<State>, loses: boolean) => void} A change to what a link or a study holds. */
function record(changes, loses) {
  update({ copied: null, stroke: null, ...changes });
  find("#saved").textContent = "";
  (loses ? pushAddress : replaceAddress)(address());
}

/** @type {(figures: string[], loses?: boolean) => void} Replaces what is drawn on this position. */
export function redraw(figures, loses = false) {
  if (!state.pending) record({ sketches: redrawn(state.sketches, soFar().moves, figures) }, loses);
}

/** @type {(from: string, to: string) => void} Drawing the same again removes it. */
export function draw(from, to) {
  const [figure, drawn] = [figureOf(from, to), drawnHere()];
  if (drawn.includes(figure)) return redraw(drawn.filter((each) => each !== figure));
  if (countOf(state.sketches) < MOST_DRAWN) return redraw([...drawn, figure]);
  notify(text("pages/explore.projector.full", { most: MOST_DRAWN }));
  update({ stroke: null });
}

export function valuesRequest() {
  return { ...requestFor(soFar()), known: findingsNear(state.line.scoring, shownView()?.position) };
}

/**
 * The answer's request is brought up to date, since it is asked again if the look changes.
 * @param {import("../../parts/board-page/rewording.js").Answer<"explore/values">} answer
 */
export function showValues(answer) {
  keepFinding(state.line.scoring, answer.content);
  update({ values: { ...answer, request: valuesRequest() } });
}

/**
 * The old line stays until the server has drawn the new one.
 * @param {Line} line
 * @param {Partial<State>} changes
 * @param {{loses?: boolean, square?: string}} [options]
 */
export function load(line, changes, { loses, square } = {}) {
  update({ pending: { line, square } });
  const task = async (/** @type {AbortSignal} */ signal) => {
    const boards = await askWorded("explore/line", requestFor(line), signal);
    const tree = grown(changes.tree ?? state.tree, line.moves);
    show({ line, boards, at: line.moves.length, draft: undefined, givenUp: null, ...changes, tree }, loses);
  };
  loading.run(task, (cause) => {
    if (changes.tree) return startAfresh(refused(cause));
    // A link's other lines are checked only when they are reached.
    notify(refused(cause));
    show({ tree: state.tree.filter((moves) => moves !== line.moves) }, true);
  });
}

/** @param {string} complaint */
export function startAfresh(complaint) {
  notify(complaint);
  if (state.pending?.line !== FRESH) load(FRESH, NEW_TREE);
}

/** @param {number} at */
function go(at) {
  if (state.boards) show({ at });
}

/** @param {string} square */
function pick(square) {
  const { line, at, draft, brush, pending, isDrawing, stroke } = state;
  const view = shownView();
  if (!view || pending) return;
  if (draft) show({ draft: paint(draft, square, brush) });
  else if (isDrawing || stroke) draw(stroke?.from ?? square, square);
  else if (square === line.moves[at]) go(at + 1);
  else if (square in view.legal) {
    const moves = [...view.moves, square];
    if (grown(state.tree, moves).length > MOST_LINES)
      return notify(text("pages/explore.tree.full", { most: MOST_LINES }));
    load({ ...line, moves: lineThrough(state.tree, moves) ?? moves }, { at: at + 1 }, { square });
  } else {
    const request = { ...requestFor(soFar()), square };
    objecting.run(async (signal) => update({ objection: await askWorded("coach/legality", request, signal) }));
  }
}

/** @type {(moves: string[], at: number) => void} */
function followLine(moves, at) {
  load({ ...state.line, moves }, { at });
}
