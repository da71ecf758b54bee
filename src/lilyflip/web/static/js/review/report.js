/** The part of the review below the board: the graph, each side's accuracy and a verdict on every move. */

import { find } from "../dom.js";
import { button, make, markCurrent, token } from "../study/elements.js";
import { other, Stepper } from "../study/stage.js";
import { chanceFor, Graph } from "./graph.js";
import { badge, VERDICTS } from "./verdicts.js";

/** @typedef {import("./review.js").Review} Review */

export class Report {
  #list = find("#moves");
  #go;
  #graph;
  #stepper;
  #at = 0;

  /** @param {(at: number) => void} go */
  constructor(go) {
    this.#go = go;
    this.#graph = new Graph(go);
    this.#stepper = new Stepper(go);
  }

  /** @param {Review} review */
  begin({ game, views, details }) {
    const rows = game.moves.map((move, index) => {
      const color = views[index + 1].movers[index];
      const visit = () => {
        this.#go(index + 1);
        find(".board").scrollIntoView({ block: "nearest" });
      };
      const mover = make("span", "visually-hidden", ` ${views[0].names[color]} `);
      const parts = [make("small", "", `${index + 1}`), token(color), mover, make("b", "", move), " "];
      return make("li", "", button("chip", visit, ...parts, make("span", "verdict")));
    });
    this.#list.replaceChildren(...rows);
    const notes = [...(details.result ? [`The record says: ${details.result}.`] : []), ...(details.notes ?? [])];
    find("#notes").replaceChildren(...notes.map((note) => make("li", "", note)));
    find("#record").hidden = notes.length === 0;
  }

  /** @param {Review} review */
  update(review) {
    const { moves, length, side, summary, summaries } = review;
    this.#graph.draw(moves, length, side, summary?.turning_points ?? []);
    find("#good-above").textContent = `Good for ${objectName(review, side)}`;
    find("#good-below").textContent = `Good for ${objectName(review, other(side))}`;
    for (const [index, slot] of this.#list.querySelectorAll(".verdict").entries()) {
      const verdict = moves[index]?.verdict;
      if (verdict && !slot.firstChild) slot.append(badge(verdict), VERDICTS[verdict].name);
    }
    for (const color of [side, other(side)]) {
      const card = find(`[data-side="${color}"]`);
      const accuracy = summaries?.[color].accuracy;
      find(".name", card).textContent = review.nameOf(color);
      find(".accuracy", card).textContent = accuracy == null ? "–" : `${Math.round(accuracy)}%`;
      card.style.setProperty("--accuracy", `${accuracy ?? 0}%`);
      /** @type {HTMLInputElement} */ (find("input", card)).checked = color === review.chosenSide;
    }
    this.point(review, this.#at);
  }

  /**
   * @param {Review} review
   * @param {number} at
   */
  point(review, at) {
    this.#at = at;
    const move = review.moves[at - 1];
    let reading = at ? `Move ${at}, ${review.game.moves[at - 1]}` : "The start";
    if (move) reading += `: ${VERDICTS[move.verdict].name.toLowerCase()}, ${outlook(review, move)}`;
    this.#graph.point(at, reading);
    this.#stepper.show(at, review.length);
    markCurrent(this.#list.querySelectorAll("button"), at - 1);
  }
}

/**
 * @param {Review} review
 * @param {import("../api.js").Color} color
 */
function objectName(review, color) {
  return review.game.hop === other(color) ? "you" : review.nameOf(color);
}

/**
 * @param {Review} review
 * @param {import("../study/answers.js").JudgedMove} move
 */
function outlook(review, move) {
  if (!move.exact)
    return `about ${Math.round(100 * chanceFor(move, review.side))}% for ${objectName(review, review.side)}`;
  if (!move.score) return "solved as a draw";
  return `solved: +${Math.abs(move.score)} for ${objectName(review, move.score > 0 ? move.color : other(move.color))}`;
}
