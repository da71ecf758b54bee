/** The board: draws the state that it is handed and reports the squares picked. It knows no rules and no words. */

import { listen } from "../../shell/visit.js";
import { find, setData } from "../dom.js";
import { playMove } from "../sound/effects.js";
import { Drawing } from "./drawing.js";
import { cellAt, coordinates, listenForKeys } from "./keys.js";

/**
 * @typedef {import("service").Color} Color
 * @typedef {import("./marks.js").Mark} Mark
 *
 * @typedef {object} BoardState
 * @property {Record<string, Color>} discs
 * @property {Record<string, string[]>} [legal] The squares that may be played, and what each would flip.
 * @property {Color | null} [mover] Who would play them.
 * @property {string} [last] The square last played.
 * @property {string[]} [moves] Those that led here, for a page that numbers them.
 * @property {Record<string, Mark>} [marks]
 * @property {import("service").ShapeView[]} [drawing] Its squares are places on the screen, however the board is turned.
 * @property {boolean} [isPen] Whether a pick would draw and not play, so that no move is previewed.
 * @property {Record<string, {label: string, exact: boolean, top: boolean}>} [values] Written in place of the dots.
 *
 * @typedef {(square: string, state: BoardState) => string} Labeller Words a square for a screen reader.
 */

export class Board {
  #grid;
  #label;
  #drawing;
  /** @type {(square: string) => void} Called for any square picked, legal or not. */
  onPick;
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {BoardState} */
  #state = { discs: {} };
  /** @type {string | undefined} */
  #pointedAt;

  /**
   * @param {HTMLElement} root The element made by the `board` template macro.
   * @param {Labeller} label
   * @param {(square: string) => void} [onPick]
   */
  constructor(root, label, onPick = () => {}) {
    this.#grid = find(".water", root);
    this.#label = label;
    this.#drawing = new Drawing(this.#grid);
    this.onPick = onPick;
    for (const cell of this.#grid.querySelectorAll("div")) {
      if (cell.dataset.square) this.#listen(cell.dataset.square, cell);
    }
    this.#makeTabStop("d3");
    // The next visit must not open on the board of this one.
    listen(window, "leave", () => this.render({ discs: {} }));
    listenForKeys(
      this.#grid,
      (square) => this.#cells.get(square)?.focus(),
      (square) => this.onPick(square),
    );
  }

  /**
   * Draws a state. Discs that changed are animated if `last` has just been filled.
   * @param {BoardState} state
   */
  render(state) {
    const before = this.#state.discs;
    const isOneMoveOn = Object.keys(state.discs).length === Object.keys(before).length + 1;
    const played = isOneMoveOn && state.last && !before[state.last] ? state.last : undefined;
    if (played) playMove(Object.keys(before).filter((square) => before[square] !== state.discs[square]).length);
    this.#state = state;
    setData(this.#grid, "mover", state.mover);
    for (const [square, cell] of this.#cells) {
      const color = state.discs[square];
      if (color !== before[square]) cell.replaceChildren(...(color ? [makeDisc(color, square, played)] : []));
      cell.dataset.disc = color ?? "empty";
      setData(cell, "legal", Boolean(state.legal?.[square]));
      setData(cell, "last", square === state.last);
      setData(cell, "mark", state.marks?.[square]);
      setData(cell, "value", state.values?.[square]?.label);
      setData(cell, "exact", state.values?.[square]?.exact);
      setData(cell, "top", state.values?.[square]?.top);
      cell.setAttribute("aria-label", this.#label(square, state));
    }
    this.#drawing.render(state.drawing ?? [], (place) =>
      cellAt(this.#grid, coordinates(place)).matches(":not(:empty), [data-mark]"),
    );
    this.#preview(this.#pointedAt);
  }

  /** Gives the keyboard's focus to the board's tab stop. */
  focus() {
    find('[tabindex="0"]', this.#grid).focus({ preventScroll: true });
  }

  /**
   * @param {string} square
   * @param {HTMLElement} cell
   */
  #listen(square, cell) {
    this.#cells.set(square, cell);
    cell.addEventListener("click", () => this.onPick(square));
    cell.addEventListener("pointerenter", (event) => this.#preview(event.pointerType === "touch" ? undefined : square));
    cell.addEventListener("pointerleave", () => this.#preview(undefined));
    cell.addEventListener("blur", () => this.#pointedAt === square && this.#preview(undefined));
    cell.addEventListener("focus", () => {
      this.#makeTabStop(square);
      // A tap leaves the focus behind too, but a finger is no longer pointing there.
      if (cell.matches(":focus-visible")) this.#preview(square);
    });
  }

  /** @param {string} stop */
  #makeTabStop(stop) {
    for (const [square, cell] of this.#cells) cell.tabIndex = square === stop ? 0 : -1;
  }

  /** @param {string | undefined} move */
  #preview(move) {
    this.#pointedAt = move;
    const flips = move && !this.#state.isPen ? this.#state.legal?.[move] : undefined;
    for (const [square, cell] of this.#cells) {
      setData(cell, "preview", flips && (square === move ? "move" : flips.includes(square) && "flip"));
    }
  }
}

/**
 * @param {Color} color
 * @param {string} square
 * @param {string | undefined} played The move to animate, if any.
 */
function makeDisc(color, square, played) {
  const disc = document.createElement("span");
  disc.className = "disc";
  disc.dataset.color = color;
  if (played) {
    const [from, to] = [coordinates(played), coordinates(square)];
    const distance = Math.max(Math.abs(from.column - to.column), Math.abs(from.row - to.row));
    disc.dataset.change = distance ? "flipped" : "placed";
    disc.style.setProperty("--distance", String(distance));
  }
  return disc;
}
