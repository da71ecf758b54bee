/** The score sheet: the actions that change its state. The address holds the numbers, and the tab the latest address. */

import { Board } from "../../parts/board/board.js";
import { squareLabel } from "../../parts/board/square-label.js";
import { askWorded, followLook } from "../../parts/board-page/rewording.js";
import { find } from "../../parts/dom.js";
import { keepDetails } from "../../parts/line/details.js";
import { fieldsOf, linkTo } from "../../parts/line/link.js";
import { fragment, pushAddress, replaceAddress } from "../../shell/address.js";
import { navigate } from "../../shell/navigation.js";
import { notify } from "../../shell/notices.js";
import { tab } from "../../shell/storage/tab.js";
import { pause, Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { BLANK, gridText, HIGHEST, numberOn, readGrid, SQUARES, written } from "./grid.js";
import { render } from "./render.js";

/**
 * @typedef {import("./grid.js").Grid} Grid
 *
 * @typedef {object} State
 * @property {Grid} grid
 * @property {{black?: string, white?: string}} names Those that came with a pasted grid.
 * @property {"tap" | "type"} way
 * @property {number} next The number that a tap writes.
 * @property {string} cursor The square that digits go into.
 * @property {boolean} isHalfTyped Whether the cursor's square has had its first digit.
 * @property {string | null} taken The square of the latest tap, if it had a number already.
 * @property {Pick<State, "grid" | "names" | "next" | "cursor">[]} earlier For Undo.
 * @property {boolean} isRepairing Whether repairs have been asked for.
 * @property {import("../../parts/board-page/rewording.js").Answer<"sheet"> | null} answer
 * @property {boolean} isPending Whether the answer is about an earlier grid.
 * @property {boolean} isLate Whether it has been so for long enough to mislead.
 */

const LATE_MS = 500;

const checking = new Tasks();
const waiting = new Tasks();
const board = new Board(find(".board"), squareLabel, pick);
/** @type {State} */
const state = {
  grid: BLANK,
  names: {},
  way: "tap",
  next: 1,
  cursor: "a1",
  isHalfTyped: false,
  taken: null,
  earlier: [],
  isRepairing: false,
  answer: null,
  isPending: false,
  isLate: false,
};

/** @param {Partial<State>} [changes] */
function update(changes) {
  render(board, Object.assign(state, changes), { review, repair: () => check({ isRepairing: true }) });
}

/** @param {(address: string) => void} [record] */
function keep(record = replaceAddress) {
  const { grid, names, way, isRepairing } = state;
  const fields = { grid: gridText(grid), ...names, type: way === "type" ? 1 : undefined };
  const address = linkTo("sheet", { ...fields, repair: isRepairing ? 1 : undefined });
  record(address);
  tab.set("sheet", new URL(address).hash.slice(1));
}

/**
 * @param {Partial<State>} changes
 * @param {(address: string) => void} [record]
 */
function check(changes, record) {
  update({ taken: null, isHalfTyped: false, isRepairing: false, isPending: true, ...changes });
  keep(record);
  const request = { numbers: state.grid, repair: state.isRepairing };
  waiting.run(async (signal) => {
    await pause(LATE_MS, signal);
    if (state.isPending) update({ isLate: true });
  });
  checking.run(async (signal) => {
    update({ answer: await askWorded("sheet", request, signal), isPending: false, isLate: false });
    if (!request.repair || find("#repairs").hidden) return;
    find("#repairs-title").focus({ preventScroll: true });
    find("#readings > :first-child, #repairs-note:has(+ :empty)").scrollIntoView({ block: "nearest" });
  });
}

/** @type {typeof check} */
function edit(changes, record) {
  const { grid, names, next, cursor, earlier } = state;
  check({ earlier: [...earlier, { grid, names, next, cursor }], ...changes }, record);
}

/** @param {Grid} grid */
const nextIn = (grid) => Math.min(HIGHEST, Math.max(...grid) + 1);

/** @param {string} square Whether it has a disc from the start. */
const isFixed = (square) => Boolean(state.answer?.content.start.includes(square));

/** @param {string} square */
function pick(square) {
  const { grid, way, next } = state;
  if (isFixed(square)) return;
  if (way === "type") update({ cursor: square, isHalfTyped: false });
  else if (numberOn(grid, square)) update({ taken: square, cursor: square });
  else edit({ grid: written(grid, square, next), next: Math.min(HIGHEST, next + 1) });
}

/** @param {1 | -1} step Along the rows, as a sheet is read. */
function beside(step) {
  const open = SQUARES.filter((square) => square === state.cursor || !isFixed(square));
  return open[open.indexOf(state.cursor) + step] ?? state.cursor;
}

/** @param {number} digit The second moves on to the next square. */
function type(digit) {
  const { cursor, isHalfTyped } = state;
  const grid = written(state.grid, cursor, digit + (isHalfTyped ? 10 * numberOn(state.grid, cursor) : 0));
  if (isHalfTyped) check({ grid, next: nextIn(grid), cursor: beside(1) });
  else edit({ grid, next: nextIn(grid), isHalfTyped: true });
}

function rubOut() {
  const cursor = numberOn(state.grid, state.cursor) ? state.cursor : beside(-1);
  const grid = written(state.grid, cursor, 0);
  edit({ grid, cursor, next: nextIn(grid) });
}

const onward = () => update({ cursor: beside(1), isHalfTyped: false });

/** @param {import("service").SheetGame} game */
function review({ start, moves, notes }) {
  /** @type {import("../../parts/line/link.js").Line} */
  const line = { start, moves, scoring: "tournament" };
  keepDetails(line, { notes });
  navigate(linkTo("review", { ...fieldsOf(line), ...state.names }));
}

let lastKey = "";

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (state.way !== "type" || event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
  const endsName = /^[a-h]$/i.test(lastKey);
  lastKey = event.key;
  if (/^\d$/.test(event.key) && !endsName) type(Number(event.key));
  else if (event.key === "Backspace" || event.key === "Delete") rubOut();
  else if ((event.key === " " || event.key === "Enter") && target.dataset.square) onward();
  else return;
  event.preventDefault();
  find(`[data-square=${state.cursor}]`).focus({ preventScroll: true });
}

function openAddress() {
  const fields = location.hash ? fragment() : new URLSearchParams(tab.get("sheet") ?? "");
  const read = readGrid(fields.get("grid") ?? "");
  if (!read) notify(text("pages/sheet.bad-link"));
  const [grid, way] = [read ?? BLANK, /** @type {State["way"]} */ (fields.get("type") === "1" ? "type" : "tap")];
  const names = { black: fields.get("black") ?? undefined, white: fields.get("white") ?? undefined };
  const cursor = SQUARES[grid.indexOf(0)] ?? "a1";
  check({ grid, names, way, cursor, next: nextIn(grid), earlier: [], isRepairing: fields.get("repair") === "1" });
}

/** @type {(selector: string, action: () => unknown) => void} */
const onPress = (selector, action) => find(selector).addEventListener("click", action);

onPress("#lower", () => update({ next: Math.max(1, state.next - 1) }));
onPress("#higher", () => update({ next: Math.min(HIGHEST, state.next + 1) }));
onPress("#rub-out", rubOut);
onPress("#onward", onward);
onPress("#undo", () => state.earlier.length && check({ ...state.earlier.at(-1), earlier: state.earlier.slice(0, -1) }));
onPress("#clear", () => {
  if (state.grid.some(Boolean)) edit({ grid: BLANK, names: {}, next: 1, cursor: "a1" }, pushAddress);
  scrollTo(0, 0);
});
for (const digit of Array(10).keys()) onPress(`[data-digit="${digit}"]`, () => type(digit));
find(".ways").addEventListener("change", ({ target }) => {
  const way = /** @type {HTMLInputElement} */ (target).value === "type" ? "type" : "tap";
  update({ way, taken: null, isHalfTyped: false });
  keep();
});
find(".water").addEventListener("focusin", ({ target }) => {
  const { square } = /** @type {HTMLElement} */ (target).dataset;
  if (square && square !== state.cursor && state.way === "type") pick(square);
});
listen(document, "keydown", onKey);
listen(window, "hashchange", openAddress);
followLook(() => [state.answer], update);

export function onVisit() {
  update({ answer: null });
  openAddress();
}
