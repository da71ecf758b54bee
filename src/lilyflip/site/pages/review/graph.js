/** The winning chances through a game, as a slider over its moves. Up is good for the side under review. */

import { find, setData } from "../../parts/dom.js";
import { claimDrag } from "../../parts/dragging.js";
import { make, setChildren } from "../../parts/elements.js";
import { badge } from "./verdicts.js";

/** @typedef {import("service").JudgedMove} JudgedMove */

/** @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -64,
  End: 64,
};

/**
 * @param {JudgedMove} move
 * @param {import("service").Color} side
 * @param {number} [chance] The mover's.
 */
export const chanceFor = (move, side, chance = move.chance_after) => (move.color === side ? chance : 1 - chance);

const root = find("#graph");
/** @type {PointerEvent | undefined} Where a drag began. */
let pressed;

/**
 * @param {JudgedMove[]} moves Those judged so far.
 * @param {number} length How many there will be.
 * @param {import("service").Color} side
 * @param {number[]} turningPoints
 */
export function drawCurve(moves, length, side, turningPoints) {
  const chances = moves.map((move) => chanceFor(move, side));
  if (moves.length) chances.unshift(chanceFor(moves[0], side, moves[0].chance_before));
  const x = (/** @type {number} */ at) => (100 * at) / length;
  const y = (/** @type {number} */ at) => 100 * (1 - chances[at]);
  for (const part of ["estimated", "solved"]) {
    const ends = moves.filter((move) => move.exact === (part === "solved")).map((move) => move.number);
    const joined = (/** @type {number} */ at) => ends.includes(at - 1);
    const point = (/** @type {number} */ at) => `${x(at)} ${y(at)}`;
    const line = ends.map((at) => (joined(at) ? `L${point(at)}` : `M${point(at - 1)}L${point(at)}`));
    const area = ends.map((at) => `M${x(at - 1)} 100V${y(at - 1)}L${x(at)} ${y(at)}V100Z`);
    find(`.curve.${part}`, root).setAttribute("d", line.join(""));
    find(`.area.${part}`, root).setAttribute("d", area.join(""));
  }
  const pins = turningPoints.map((at) => {
    const pin = make("span", "pin", badge(moves[at - 1].verdict));
    pin.style.setProperty("left", `${x(at)}%`);
    pin.style.setProperty("top", `${y(at)}%`);
    return pin;
  });
  setChildren(find(".pins", root), ...pins);
  setData(root, "color", side);
}

/**
 * @param {number} at
 * @param {number} length
 * @param {string} description
 * @param {(at: number) => void} go
 */
export function drawSlider(at, length, description, go) {
  root.style.setProperty("--at", String(at / length));
  root.setAttribute("aria-valuemax", String(length));
  root.setAttribute("aria-valuenow", String(at));
  root.setAttribute("aria-valuetext", description);
  find("#graph-reading").textContent = description;

  const goTo = (/** @type {number} */ wanted) => go(Math.max(0, Math.min(length, wanted)));
  const under = (/** @type {MouseEvent} */ { clientX }) => {
    const { left, width } = find("svg", root).getBoundingClientRect();
    return Math.round(((clientX - left) / width) * length);
  };
  root.onclick = (event) => goTo(under(event));
  root.onpointerdown = (event) => {
    pressed = event;
  };
  root.onpointermove = (event) => {
    const isSideways = pressed && Math.abs(event.clientX - pressed.clientX) > Math.abs(event.clientY - pressed.clientY);
    if (!event.buttons || !isSideways || under(event) === at) return;
    claimDrag(event);
    goTo(under(event));
  };
  root.onkeydown = (event) => {
    if (!(event.key in STEPS) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(at + STEPS[event.key]);
  };
}
