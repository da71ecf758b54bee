/** Draws what the lessons, puzzles, review and analysis board share: the board, Hop, and the buttons under him. */

import { text } from "../../shell/words.js";
import { Board } from "../board/board.js";
import { squareLabel } from "../board/square-label.js";
import { enable, find, setData } from "../dom.js";
import { fill, make, setChildren, token } from "../elements.js";
import { Hop } from "../hop/hop.js";
import { isOutdated } from "./rewording.js";

/**
 * @typedef {import("../board/board.js").BoardState} BoardState
 *
 * @typedef {object} Speech
 * @property {string} words
 * @property {import("../hop/hop.js").Mood} mood
 * @property {string} [spoken] What a screen reader says, if it needs more than the bubble shows.
 * @property {(import("./rewording.js").Worded<unknown> | null | undefined)[]} [sources] The answers that it quotes.
 *
 * @typedef {object} Offer
 * @property {string} label
 * @property {() => void} [run] Without it the button is off.
 * @property {boolean} [primary]
 * @property {boolean} [repeats] Whether it steps along a line, and so may be tapped fast.
 * @property {import("service").Color} [color]
 */

/** @type {Speech} */
export const WAITING = {
  get words() {
    return text("pages/board-page.waiting");
  },
  mood: "thinking",
};

export const usesKeyboard = () => Boolean(document.activeElement?.matches(":focus-visible"));

/**
 * @param {import("service").GameView} view
 * @param {Partial<BoardState>} [extras]
 * @returns {BoardState}
 */
export const boardOf = ({ discs, moves, turn, last }, extras) => ({
  discs,
  moves,
  mover: turn,
  last: last?.square,
  ...extras,
});

export class Display {
  #board;
  #hop = new Hop(find(".board-page .hop"));

  /** @param {(square: string) => void} onPick */
  constructor(onPick) {
    this.#board = new Board(find(".board"), squareLabel, onPick);
  }

  /**
   * Hop waits for his words rather than name the pieces of the other look.
   * @param {BoardState} board
   * @param {Speech} speech
   */
  draw(board, speech) {
    const { words, mood, spoken } = speech.sources?.some(isOutdated) ? WAITING : speech;
    this.#board.render(board);
    this.#hop.say(words, mood, spoken);
  }

  forgetSpeech() {
    this.#hop.forget();
  }

  focusBoard() {
    this.#board.focus();
  }
}

/** @param {Offer[]} offers */
export function drawOffers(offers) {
  const row = find("#offers");
  const hadFocus = row.contains(document.activeElement);
  const buttons = fill(row, offers, "button", (button, { label, run, primary, repeats, color }) => {
    button.className = primary ? "button primary" : "button";
    button.onclick = () => run?.();
    setChildren(button, ...(color ? [token(color)] : []), make("span", "", label));
    enable(button, Boolean(run));
    setData(button, "repeats", repeats);
  });
  if (hadFocus && !row.contains(document.activeElement)) buttons.at(-1)?.focus();
}

/**
 * The four buttons that step along a line.
 * @param {number} at
 * @param {number} end
 * @param {(at: number) => void} go
 */
export function drawStepper(at, end, go) {
  const targets = [0, Math.max(0, at - 1), Math.min(end, at + 1), end];
  for (const [index, button] of find(".stepper").querySelectorAll("button").entries()) {
    button.onclick = () => targets[index] !== at && go(targets[index]);
    enable(button, targets[index] !== at);
  }
}
