/** A game under review, and what has come back about it so far. */

import { other } from "../study/stage.js";

/**
 * @typedef {import("../api.js").Color} Color
 * @typedef {import("../study/stage.js").Game & {level?: string}} Game
 * @typedef {{black?: string | null, white?: string | null, result?: string | null, notes?: string[]}} Details
 */

export class Review {
  /** @type {import("../study/answers.js").JudgedMove[]} */
  moves = [];
  /** @type {Record<Color, import("../study/answers.js").Summary> | undefined} */
  summaries;

  /**
   * @param {Game} game
   * @param {import("../api.js").GameView[]} views The game before its first move, and after each.
   * @param {Details} details What an imported game's record says.
   * @param {Color | undefined} side Whose review it is, if that is known.
   */
  constructor(game, views, details, side) {
    this.game = game;
    this.views = views;
    this.details = details;
    this.chosenSide = side ?? (game.hop ? other(game.hop) : undefined);
  }

  get side() {
    return this.chosenSide ?? "black";
  }

  get length() {
    return this.game.moves.length;
  }

  get summary() {
    return this.chosenSide && this.summaries?.[this.chosenSide];
  }

  /** @param {Color} color */
  nameOf(color) {
    if (this.game.hop) return color === this.game.hop ? "Hop" : "You";
    return this.details[color] || this.views[0].names[color];
  }

  /**
   * The game as it stood before a move, and then some other moves.
   * @param {number} number
   * @param {string[]} [instead]
   */
  before(number, instead = []) {
    return { ...this.game, moves: [...this.game.moves.slice(0, number - 1), ...instead] };
  }
}
