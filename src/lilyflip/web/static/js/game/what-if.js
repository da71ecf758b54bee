/** "Why not here?": Hop's view of a move that is only pointed at, and the play that would follow, step by step. */

import { enable, find } from "../dom.js";
import { showControls } from "./controls.js";
import { showScore } from "./scoreboard.js";

/** @typedef {Record<string, import("../parts/board.js").Mark>} Marks */

/**
 * @param {string[]} mentioned
 * @returns {Marks}
 */
export const marksFor = (mentioned) => Object.fromEntries(mentioned.map((square) => [square, "highlight"]));

export class WhatIf {
  #board;
  #hop;
  #view;
  #best;
  #hopsColor;
  /** @type {import("../api.js").Judgement | null} */
  #judgement = null;
  /** How many moves of the judgement's line are on the board. */
  #shown = 0;

  /**
   * @param {import("../parts/board.js").Board} board
   * @param {import("../parts/hop.js").Hop} hop
   * @param {import("../api.js").GameView} view The player's own board.
   * @param {import("../api.js").Hint} hint
   * @param {import("../api.js").Color | null} hopsColor
   */
  constructor(board, hop, view, hint, hopsColor) {
    this.#board = board;
    this.#hop = hop;
    this.#view = view;
    this.#best = hint.move;
    this.#hopsColor = hopsColor;
    this.point({});
    hop.say(hint.invitation ?? "", "teaching");
    showControls("asking");
  }

  /** Whether the player's own board is showing, so that a square can be pointed at. */
  get isPointing() {
    return this.#shown === 0;
  }

  /**
   * Forgets the last move asked about, and marks the next.
   * @param {Marks} marks
   */
  point(marks) {
    this.#judgement = null;
    this.#draw(this.#view, this.#view.legal, { ...marks, [this.#best]: "best" });
  }

  /** @param {import("../api.js").Judgement} judgement */
  tell(judgement) {
    const { move, text, squares } = judgement;
    this.#judgement = judgement;
    this.#draw(this.#view, this.#view.legal, { ...marksFor(squares), [move]: "dot", [this.#best]: "best" });
    this.#hop.say(text, "teaching");
  }

  /** @param {1 | -1} by */
  step(by) {
    const shown = this.#shown + by;
    if (!this.#judgement || shown < 0 || shown > this.#judgement.steps.length) return;
    this.#shown = shown;
    if (shown === 0) {
      this.tell(this.#judgement);
      return;
    }
    const view = this.#judgement.steps[shown - 1];
    this.#draw(view, {}, marksFor(this.#judgement.squares));
    this.#hop.say(view.text, "teaching");
  }

  /**
   * @param {import("../api.js").GameView} view
   * @param {Record<string, string[]>} legal
   * @param {Marks} marks
   */
  #draw(view, legal, marks) {
    const steps = this.#judgement?.steps.length ?? 0;
    this.#board.render({ discs: view.discs, legal, mover: view.turn, last: view.last?.square, marks });
    showScore(view, this.#hopsColor, this.#shown ? `Step ${this.#shown}\u00a0of\u00a0${steps}` : "What if…");
    enable(find("#step-back"), this.#shown > 0);
    enable(find("#step-on"), this.#shown < steps);
    find("#step-on").classList.toggle("primary", this.#shown < steps);
    find("#my-board").classList.toggle("primary", steps > 0 && this.#shown === steps);
    find("#step-on span").textContent = this.#shown ? "Next" : "Show me";
  }
}
