/** What the review and the analysis board share: the board, Hop, and one question to the server at a time. */

import { ask, Refusal } from "../api.js";
import { enable, find } from "../dom.js";
import { currentGame, newGame, save } from "../games.js";
import { currentLook } from "../look.js";
import { Board } from "../parts/board.js";
import { Hop } from "../parts/hop.js";
import { notify } from "../parts/notices.js";

/**
 * @typedef {import("../api.js").Color} Color
 * @typedef {import("./link.js").Line & {hop?: Color | null}} Game
 */

/** Hop's fixed sentences, which the template takes from the phrase book. */
export const phrases = /** @type {Record<string, string>} */ (find("#phrases").dataset);

/** @type {(color: Color) => Color} */
export const other = (color) => (color === "black" ? "white" : "black");

/** @param {Game} game */
export const requestFor = ({ start, moves, scoring, hop }) => ({ start, moves, scoring, hop, look: currentLook() });

export class Stage {
  #task = new AbortController();
  /** @type {((square: string) => void) | undefined} */
  onPick;
  board = new Board(find(".board"), (square) => this.onPick?.(square));
  hop = new Hop(find(".study .hop"));

  /**
   * @param {import("../api.js").GameView} view
   * @param {Partial<import("../parts/board.js").BoardState>} [extras]
   */
  draw({ discs, turn, last }, extras) {
    this.board.render({ discs, mover: turn, last: last?.square, ...extras });
  }

  /**
   * @template {keyof import("../api.js").Routes} Route
   * @param {Route} route
   * @param {Game} game
   * @param {AbortSignal} signal
   * @param {object} [details]
   */
  ask(route, game, signal, details) {
    return ask(route, { ...requestFor(game), ...details }, signal, () => this.hop.doze());
  }

  /** Drops the task in hand, so that its late answer changes nothing. */
  stop() {
    this.#task.abort();
    this.#task = new AbortController();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  run(task) {
    this.stop();
    return attempt(task, this.#task.signal, (cause) => notify(`The server turned that down: ${cause}`));
  }
}

/**
 * Runs a task that may be aborted or refused.
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {AbortSignal} signal
 * @param {(cause: string) => void} onRefusal
 */
export async function attempt(task, signal, onRefusal) {
  try {
    await task(signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    onRefusal(error.message);
  }
}

/** The four buttons that step along a line. */
export class Stepper {
  /** @type {HTMLElement[]} */
  #buttons = [...find(".stepper").querySelectorAll("button")];
  #at = 0;
  #targets = [0, 0, 0, 0];

  /** @param {(at: number) => void} go */
  constructor(go) {
    for (const [index, button] of this.#buttons.entries()) {
      button.addEventListener("click", () => this.#targets[index] !== this.#at && go(this.#targets[index]));
    }
  }

  /**
   * @param {number} at
   * @param {number} end
   */
  show(at, end) {
    this.#at = at;
    this.#targets = [0, Math.max(0, at - 1), Math.min(end, at + 1), end];
    for (const [index, button] of this.#buttons.entries()) enable(button, this.#targets[index] !== at);
  }
}

/**
 * Leaves for the game page, with a new saved game that goes on from a line.
 * @param {import("./link.js").Line & {level?: string}} line
 * @param {Color} hop
 */
export function playOn({ start, moves, scoring, level = currentGame()?.level ?? "easy" }, hop) {
  // Marked as mixed, because a game that begins half played says nothing about how strong the player is.
  const game = { ...newGame({ start, scoring, hop, level }), moves, mixed: true };
  save(game);
  // If it could not be stored, the game page would open on some other game. Storage has said so.
  if (game.saved) location.assign("./");
}

/**
 * Where the clipboard is closed to the page, as it is over plain HTTP, the text is shown to copy by hand.
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  /** @type {HTMLInputElement} */
  const field = find("#copied");
  Object.assign(field, { value: text, hidden: false });
  try {
    await navigator.clipboard.writeText(text);
    find("#copy-status").textContent = `${what} copied.`;
  } catch {
    field.focus();
    field.select();
    find("#copy-status").textContent = `${what} selected, ready for you to copy.`;
  }
}

/** Takes away a copied text that no longer matches the board. */
export function forgetCopy() {
  find("#copied").hidden = true;
  find("#copy-status").textContent = "";
}
