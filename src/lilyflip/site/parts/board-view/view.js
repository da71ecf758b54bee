/** Board view: turning, mirroring and move numbers, which only the address holds; and renaming a game's squares. */

import { fragment, replaceAddress } from "../../shell/address.js";
import { navigate } from "../../shell/navigation.js";
import { notify } from "../../shell/notices.js";
import { text } from "../../shell/words.js";
import { Display } from "../board-page/display.js";
import { enable, find } from "../dom.js";
import { setChildren } from "../elements.js";
import { linkTo, viewFields } from "../line/link.js";
import { drawNumbers } from "./move-numbers.js";
import { layOut, mirrored, placeOf, turned } from "./orientation.js";

/**
 * @typedef {import("./orientation.js").Orientation} Orientation
 * @typedef {{names: Record<string, string> | null | undefined, link: () => string}} Renaming The service's names, and the game's link.
 */

/** @type {Orientation} */
const USUAL = { quarters: 0, isMirrored: false };
const NAMING_SQUARES = ["moves", "tree", "draw", "try"];
/** @type {Record<string, string>} */
const CORNERS = { a1: "top-left", h1: "top-right", a8: "bottom-left", h8: "bottom-right" };

/** @returns {Orientation} */
function orientation() {
  const { rotate, mirror } = viewFields();
  return { quarters: Number(rotate ?? 0) / 90, isMirrored: Boolean(mirror) };
}

/** @param {Orientation} wanted */
const fieldsFor = ({ quarters, isMirrored }) => ({
  rotate: quarters * 90 || undefined,
  mirror: isMirrored ? 1 : undefined,
});

/** A display for a page that has the `view` macro of study.html. */
export class TurnableDisplay extends Display {
  #board = find(".board");
  /** @type {HTMLInputElement} */
  #numbers = find("#view-numbers");
  #renaming;

  /**
   * @param {(square: string) => void} onPick
   * @param {() => void} redraw
   * @param {() => Renaming} [renaming]
   */
  constructor(onPick, redraw, renaming) {
    super(onPick);
    this.#renaming = renaming;
    const change = (/** @type {Record<string, number | undefined>} */ fields) => {
      replaceAddress(linkTo(location.pathname, { ...Object.fromEntries(fragment()), ...fields }));
      redraw();
    };
    find("#view-turn").addEventListener("click", () => change(fieldsFor(turned(orientation()))));
    find("#view-mirror").addEventListener("click", () => change(fieldsFor(mirrored(orientation()))));
    find("#view-usual").addEventListener("click", () => change(fieldsFor(USUAL)));
    this.#numbers.addEventListener("change", () => change({ numbers: this.#numbers.checked ? 1 : undefined }));
    find("#view-rename").addEventListener("click", () => renaming && rename(renaming()));
  }

  /** @type {Display["draw"]} */
  draw(board, speech) {
    const [lie, { rotate, mirror, numbers }] = [orientation(), viewFields()];
    layOut(this.#board, lie);
    const drawing = board.drawing?.map((shape) => ({
      ...shape,
      squares: shape.squares.map((square) => placeOf(square, lie)),
    }));
    super.draw({ ...board, drawing }, speech);
    const moves = (numbers && board.moves) || [];
    drawNumbers(this.#board, Object.fromEntries(moves.map((square, index) => [square, index + 1])));
    this.#numbers.checked = Boolean(numbers);
    enable(find("#view-usual"), Boolean(rotate ?? mirror));
    const facts = { corner: CORNERS[placeOf("a1", lie)], mirrored: mirror ? "yes" : "no" };
    setChildren(find("#view-lie"), text("pages/board-page.view.lie", facts));
    find("#view-renaming").hidden = !this.#renaming?.().names;
  }
}

/** @param {Renaming} renaming */
function rename({ names, link }) {
  if (!names) return;
  const fields = Object.fromEntries(new URLSearchParams(new URL(link()).hash.slice(1)));
  for (const name of NAMING_SQUARES) fields[name] &&= fields[name].replace(/[a-h][1-8]/g, (square) => names[square]);
  // This button is about to go.
  find("#view summary").focus({ preventScroll: true });
  navigate(linkTo(location.pathname, { ...fields, ...fieldsFor(USUAL) }));
  notify(text("pages/board-page.view.renamed"), { brief: true });
  scrollTo(0, 0);
}
