/** The analysis board: the actions that change its state. The address holds the tree, so Back undoes a pruning. */

import { follow } from "../api.js";
import { find } from "../dom.js";
import { other } from "../games.js";
import { currentLook } from "../look.js";
import { notify } from "../parts/notices.js";
import { fragment, pushAddress, replaceAddress } from "../study/address.js";
import { copy } from "../study/copy.js";
import { detailsOf, remarksOn, warnOf } from "../study/details.js";
import { Display } from "../study/display.js";
import { BadLink, exploreLink, fieldsOf, linkTo, readAt, readLine, refused, requestFor } from "../study/link.js";
import { playOn } from "../study/play-on.js";
import { askWorded, followLook } from "../study/worded.js";
import { DOUBLE_TAP_MS } from "../taps.js";
import { Tasks } from "../tasks.js";
import { text } from "../words.js";
import { discsIn, draftOf, isDraft, paint, turnIn } from "./draft.js";
import { render } from "./render.js";
import { savedStudy, saveStudy } from "./studies.js";
import { listStudies } from "./study-list.js";
import { grown, lineThrough, MOST_LINES, pruned, readTree, treeText } from "./tree.js";

/**
 * @typedef {import("service").Color} Color
 * @typedef {import("service").GameView} GameView
 * @typedef {import("../study/link.js").Line} Line
 *
 * @typedef {object} State
 * @property {Line} line The one of the tree that is being looked at.
 * @property {import("./tree.js").Tree} tree
 * @property {string | undefined} study The id under which it was last saved.
 * @property {"thinking" | "limit" | null} thought How Think longer stands.
 * @property {number} at How many of its moves are on the board.
 * @property {import("../study/worded.js").Answer<"explore/line"> | null} boards The start, and the board after each move.
 * @property {import("../study/worded.js").Answer<"explore/values"> | null} values
 * @property {import("../study/worded.js").Answer<"coach/legality"> | null} objection To the latest tap.
 * @property {{line: Line, square?: string} | null} pending The next line, until the server has drawn it.
 * @property {string | undefined} draft The position that is being set up.
 * @property {Color | "empty"} brush
 * @property {string | null} givenUp The address of a set-up position that the latest action took off the board.
 * @property {import("../study/copy.js").Copied | null} copied
 */

/** @type {Line} */
const FRESH = { start: "diagonal", moves: [], scoring: "discs" };

const NEW_TREE = { tree: [], study: undefined };

/** @type {HTMLInputElement} */
const studyName = find("#study-name");
const [loading, weighing, objecting] = [new Tasks(), new Tasks(), new Tasks()];
const display = new Display(pick);
/** @type {State} */
const state = {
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
};

const sharedLink = () => exploreLink(state.line, state.at, { setup: state.draft, tree: treeText(state.tree) });
const address = () => sharedLink() + (state.study ? `&${new URLSearchParams({ study: state.study })}` : "");
const soFar = () => ({ ...state.line, moves: state.line.moves.slice(0, state.at) });
const shownView = () => state.boards?.content.views[state.at];

/** @param {Partial<State>} [changes] */
function update(changes) {
  render(display, Object.assign(state, changes), { go, pick, follow: followLine });
}

/**
 * Changes what is on the board, and the address with it.
 * @param {Partial<State>} changes
 * @param {boolean} [loses] Whether moves or a position are given up, so that Back should return to them.
 */
function show(changes, loses = false) {
  for (const tasks of [loading, weighing, objecting]) tasks.stop();
  update({ values: null, thought: null, objection: null, pending: null, copied: null, ...changes });
  find("#saved").textContent = "";
  (loses ? pushAddress : replaceAddress)(address());
  if (state.draft) return;
  weighing.run(async (signal) => update({ values: await askWorded("explore/values", requestFor(soFar()), signal) }));
}

/**
 * The old line stays until the server has drawn the new one.
 * @param {Line} line
 * @param {Partial<State>} changes
 * @param {{loses?: boolean, square?: string}} [options]
 */
function load(line, changes, { loses, square } = {}) {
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
function startAfresh(complaint) {
  notify(complaint);
  if (state.pending?.line !== FRESH) load(FRESH, NEW_TREE);
}

/** If the variations are damaged, the line still opens. */
function treeInAddress() {
  try {
    return readTree(fragment().get("tree"));
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    notify(error.message);
    return [];
  }
}

function openAddress() {
  try {
    const [line, draft] = [readLine(), fragment().get("setup") ?? undefined];
    if (draft && !isDraft(draft)) throw new BadLink(text("pages/explore.set-up.damaged"));
    // A position from a file has no review in which to show the reader's notes.
    warnOf(line.moves.length ? [] : (remarksOn(detailsOf(line)).notes ?? []));
    const [tree, study] = [treeInAddress(), savedStudy(fragment().get("study") ?? undefined)];
    studyName.value = study?.name ?? "";
    const moves = lineThrough(tree, line.moves) ?? line.moves;
    load({ ...line, moves }, { at: readAt(line) ?? line.moves.length, draft, tree, study: study?.id });
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    startAfresh(error.message);
  }
}

/** @param {number} at */
function go(at) {
  if (state.boards) show({ at });
}

/** @param {string} square */
function pick(square) {
  const { line, at, draft, brush, pending } = state;
  const view = shownView();
  if (!view || pending) return;
  if (draft) show({ draft: paint(draft, square, brush) });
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

let prunedAt = -Infinity;

function prune() {
  const { moves } = soFar();
  // The button stays where it is, so the second of a double tap would take another move.
  if (!moves.length || state.pending || performance.now() < prunedAt + DOUBLE_TAP_MS) return;
  prunedAt = performance.now();
  const [tree, before] = [pruned(state.tree, moves), moves.slice(0, -1)];
  const line = { ...state.line, moves: lineThrough(tree, before) ?? before };
  load(line, { tree, at: before.length, givenUp: address() }, { loses: true });
}

/** Starts or stops Think longer. Stopping keeps the deepest values so far. */
function think() {
  if (state.thought === "thinking") {
    weighing.stop();
    return update({ thought: null });
  }
  if (!state.values?.content.values.some(({ exact }) => !exact)) return;
  const [answer, look] = [state.values, currentLook()];
  update({ thought: "thinking" });
  weighing.run((signal) =>
    follow("explore/deepen", { ...requestFor(soFar()), look }, signal, ({ found, end }) => {
      // After a lost connection, the search begins again.
      if (found && found.depth >= (state.values?.content.depth ?? 0))
        update({ values: { ...answer, look, content: found } });
      if (end) update({ thought: end === "limit" ? end : null });
      return Boolean(end);
    }),
  );
}

/** @param {GameView} view */
function save({ opening }) {
  studyName.value = studyName.value.trim() || opening?.name || text("pages/explore.studies.unnamed");
  update({ study: saveStudy(state.study, studyName.value, new URL(sharedLink()).hash.slice(1)) });
  replaceAddress(address());
  find("#saved").textContent = state.study ? text("pages/explore.studies.saved") : "";
  listStudies();
}

/** @param {GameView} view */
const draftFrom = ({ discs, turn }) => draftOf(discs, turn ?? "black");

/** @param {GameView} view */
function setUp(view) {
  show({ draft: draftFrom(view), givenUp: null }, true);
  find("[name=brush]:checked").focus();
}

/** @param {string} draft */
function clear(draft) {
  if (Object.keys(discsIn(draft)).length) show({ draft: draftOf({}, turnIn(draft)), givenUp: address() }, true);
}

/** @param {GameView} view */
function cancel(view) {
  const isChanged = state.draft !== draftFrom(view);
  show({ draft: undefined, givenUp: isChanged ? workInHand() : null }, isChanged);
}

/** After Clear, the position worth returning to is the one that was cleared. */
const workInHand = () => (Object.keys(discsIn(state.draft ?? "")).length ? address() : state.givenUp);

/** @param {string} start */
const lineFrom = (start) => ({ ...FRESH, start, scoring: state.line.scoring });

/**
 * @param {"line" | "link"} kind
 * @param {string} content
 */
const copyText = (kind, content) => copy(kind, content, (copied) => update({ copied }));

function copyLine() {
  const { start, moves } = state.line;
  const position = start === "diagonal" && moves.length ? "" : state.boards?.content.views[0].position;
  copyText("line", `${position} ${moves.join("")}`.trim());
}

/**
 * @param {string} selector
 * @param {(view: GameView) => unknown} action Not called before there is a board.
 */
function onPress(selector, action) {
  find(selector).addEventListener("click", () => {
    const view = shownView();
    if (view) action(view);
  });
}

/**
 * @param {string} selector
 * @param {(value: any) => unknown} action
 */
function onChoice(selector, action) {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector))) {
    input.addEventListener("change", () => action(input.value));
  }
}

onPress("#set-up", setUp);
onPress("#clear", () => state.draft && clear(state.draft));
onPress("#usual", () => load(lineFrom("diagonal"), { ...NEW_TREE, givenUp: workInHand() }, { loses: true }));
onPress("#cancel", cancel);
onPress("#prune", prune);
onPress("#think", think);
onPress("#copy-line", copyLine);
onPress("#share", () => copyText("link", sharedLink()));
onPress("#play-on", ({ turn }) => turn && playOn(soFar(), other(turn)));
onPress("#review", () => state.line.moves.length && location.assign(linkTo("review", fieldsOf(state.line))));
onChoice("[name=brush]", (brush) => update({ brush }));
onChoice("[name=turn]", (turn) => state.draft && show({ draft: draftOf(discsIn(state.draft), turn) }));
onChoice("#scoring", (scoring) => (state.boards ? load({ ...state.line, scoring }, { at: state.at }) : update()));
find("#editor").addEventListener("submit", (event) => {
  event.preventDefault();
  if (state.draft) load(lineFrom(state.draft), NEW_TREE);
});
find("#save").addEventListener("submit", (event) => {
  event.preventDefault();
  const view = shownView();
  if (view) save(view);
});
addEventListener("hashchange", openAddress);
// Deeper values are asked for afresh in the other look's words, so thinking in the old ones must end.
document.addEventListener("lookchange", () => state.thought === "thinking" && think());
followLook(() => [state.boards, state.values, state.objection], update);
listStudies();
openAddress();
