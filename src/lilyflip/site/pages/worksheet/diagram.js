/** A position in black and white. It is SVG, because a printer leaves out backgrounds. */

import { find } from "../../parts/dom.js";
import { text } from "../../shell/words.js";

/**
 * @param {import("service").Exercise} exercise
 * @param {boolean} isAnswered
 */
export function diagramOf({ discs, dots, marked, answers }, isAnswered) {
  const template = /** @type {HTMLTemplateElement} */ (find("#diagram"));
  const svg = find("svg", document.importNode(template.content, true));
  /** @type {(square: string, kind: string, outline: string) => void} */
  const draw = (square, kind, outline) => {
    const shape = document.createElementNS(svg.namespaceURI, "path");
    shape.setAttribute("class", kind);
    shape.setAttribute("d", `M${"abcdefgh".indexOf(square[0]) + 0.5} ${Number(square[1]) - 0.5}${outline}`);
    svg.append(shape);
  };
  for (const [square, color] of Object.entries(discs)) draw(square, color, circle(0.37));
  for (const square of isAnswered ? [] : dots) draw(square, "dot", circle(0.08));
  for (const square of marked) draw(square, "marked", "m-.46-.46h.92v.92h-.92z");
  for (const square of isAnswered ? answers : []) draw(square, "cross", "m-.28-.28l.56.56m0-.56l-.56.56");
  const held = (/** @type {string} */ color) => Object.keys(discs).filter((square) => discs[square] === color);
  const squares = { black: held("black").join(" "), white: held("white").join(" ") };
  svg.setAttribute("aria-label", text("pages/worksheet.diagram", squares));
  return svg;
}

/** @param {number} radius */
const circle = (radius) => `m${radius} 0a${radius} ${radius} 0 1 0 0 .001z`;
