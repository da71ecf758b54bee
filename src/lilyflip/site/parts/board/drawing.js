/** Hop's drawing on a board. Tints lie under the discs and only thin lines over them, so their colours still show. */

import { arrow, band, centreOf, circle, outline } from "./figures.js";

/**
 * @typedef {import("service").ShapeView} Shape
 * @typedef {(square: string) => boolean} IsTaken Whether a disc or a mark fills a square.
 */

/** @type {Shape["figure"][]} From the bottom up. */
const STACK = ["area", "band", "dots", "arrow", "order"];

export class Drawing {
  #under = makeLayer("under");
  #over = makeLayer("over");

  /** @param {HTMLElement} grid */
  constructor(grid) {
    grid.append(this.#under, this.#over);
  }

  /**
   * @param {Shape[]} shapes
   * @param {IsTaken} isTaken
   */
  render(shapes, isTaken) {
    const stacked = STACK.flatMap((figure) => shapes.filter((shape) => shape.figure === figure));
    const tints = stacked.flatMap((shape) => {
      const d = borderOf(shape);
      return d ? [make("path", { class: "tint", d, "data-pen": shape.side })] : [];
    });
    const figures = stacked.map((shape) =>
      make("g", { "data-figure": shape.figure, "data-pen": shape.side }, ...partsOf(shape, isTaken)),
    );
    show(this.#under, tints);
    show(this.#over, figures);
  }
}

/**
 * The line round what a shape encloses, if it encloses anything.
 * @param {Shape} shape
 */
function borderOf({ figure, squares }) {
  if (figure === "area") return outline(squares);
  if (figure === "band") return band(squares[0], squares[1]);
  return figure === "dots" ? squares.map((square) => circle(centreOf(square), 0.31)).join("") : "";
}

/** @type {(shape: Shape, isTaken: IsTaken) => SVGElement[]} */
function partsOf(shape, isTaken) {
  const { figure, squares, side } = shape;
  if (figure === "arrow") return [make("path", { class: "solid", d: arrow(squares[0], squares[1]) })];
  if (figure === "order") {
    const sides = [side, side === "black" ? "white" : "black"];
    return squares.map((square, index) => makeNumber(index + 1, square, sides[index % 2], isTaken(square)));
  }
  return ["casing", "pen"].map((name) => make("path", { class: name, d: borderOf(shape) }));
}

/**
 * A square tag, which cannot be taken for a disc.
 * @param {number} number
 * @param {string} square
 * @param {string} side
 * @param {boolean} isAside Whether it must keep to a corner of the square.
 */
function makeNumber(number, square, side, isAside) {
  const [x, y] = centreOf(square);
  // The digits are set large and scaled down, since a browser may have a least font size.
  const transform = isAside ? `translate(${x - 0.24} ${y - 0.24}) scale(0.008)` : `translate(${x} ${y}) scale(0.01)`;
  const tag = make("rect", { x: -28, y: -28, width: 56, height: 56, rx: 16 });
  return make("g", { transform, "data-pen": side }, tag, make("text", { y: 15 }, String(number)));
}

/** @param {string} name */
const makeLayer = (name) => make("svg", { class: `drawing ${name}`, viewBox: "0 0 8 8", "aria-hidden": "true" });

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => SVGElement} */
function make(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A drawing that has not changed is left in place, so that it does not fade in again.
 * @type {(layer: SVGElement, parts: SVGElement[]) => void}
 */
function show(layer, parts) {
  const shown = layer.children;
  if (parts.length === shown.length && parts.every((part, index) => part.isEqualNode(shown[index]))) return;
  layer.replaceChildren(...parts);
}
