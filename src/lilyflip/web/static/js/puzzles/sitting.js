/** One sitting at one puzzle: tries, Hop's replies, hints, and the result that is kept. */

import { ask } from "../api.js";
import { currentLook } from "../look.js";
import { linkTo } from "../study/link.js";
import { pause } from "../tasks.js";
import { showButtons, showProgress } from "./panels.js";
import { keep, resultOf } from "./progress.js";

/** @typedef {Record<string, import("../parts/board.js").Mark>} Marks */

const REPLY_MS = 950;

/**
 * @param {string[]} squares
 * @returns {Marks}
 */
const highlight = (squares) => Object.fromEntries(squares.map((square) => [square, "highlight"]));

export class Sitting {
  #stage;
  #puzzle;
  #day;
  /** The board at which the player has a move to find, and Hop's words for it. */
  #task;
  /** @type {"finding" | "hinted" | "busy" | "wrong" | "solved"} */
  #phase = "finding";
  #clean;
  /** Going back to a puzzle that was solved cleanly can spoil nothing. */
  #practice;
  #finished = false;
  #shown = false;

  /**
   * @param {import("../study/stage.js").Stage} stage
   * @param {import("./answers.js").Puzzle} puzzle
   * @param {boolean} chosen Whether the player or the address asked for it.
   * @param {string} [day] If it is that day's puzzle.
   */
  constructor(stage, puzzle, chosen, day) {
    const before = resultOf(puzzle.id);
    this.#stage = stage;
    this.#puzzle = puzzle;
    this.#day = day;
    this.#task = { view: puzzle.view, text: puzzle.text, hint: puzzle.hint };
    this.#practice = chosen && Boolean(before?.clean);
    // A reload does not wipe out a slip. One's own mistake has no address, and each sitting at it starts afresh.
    this.#clean = !(chosen && before && !before.clean && typeof puzzle.puzzle === "string");
    this.#pose(puzzle.text);
  }

  /** @param {string} square */
  pick(square) {
    if (this.#phase === "wrong") this.#again();
    else if (this.#phase === "finding" || this.#phase === "hinted") this.#try(square);
  }

  /** The first button. */
  help() {
    const { view, hint, text } = this.#task;
    if (this.#phase === "finding") {
      this.#slip();
      this.#phase = "hinted";
      this.#stage.draw(view, { legal: view.legal, marks: highlight(hint.squares) });
      this.#stage.hop.say(`${text} ${hint.text}`, "teaching", hint.text);
      showButtons("Show me");
    } else if (this.#phase === "hinted") this.#try(null);
    else if (this.#phase === "wrong") this.#again();
    else if (this.#phase === "solved") {
      const { scoring, view: start } = this.#puzzle;
      location.assign(linkTo("explore", { start: start.position, moves: view.moves, scoring, at: 0 }));
    }
  }

  /** Skipping any but the day's puzzle counts as a miss, or Hop would only pick it again. */
  leave() {
    if (!this.#finished && !this.#day) this.#slip();
  }

  /** The sides and the pieces have other names in the other look. */
  relabel() {
    if (this.#phase !== "finding" && this.#phase !== "hinted") return;
    this.#stage.run(async (signal) => {
      if (!this.#task.view.moves.length) this.#task.text = (await this.#ask("puzzle", {}, signal)).text;
      this.#pose(this.#task.text);
    });
  }

  /**
   * @template {"puzzle" | "puzzleTry"} Route
   * @param {Route} route
   * @param {object} details
   * @param {AbortSignal} signal
   */
  #ask(route, details, signal) {
    const request = { puzzle: this.#puzzle.puzzle, look: currentLook(), ...details };
    return ask(route, request, signal, () => this.#stage.hop.doze());
  }

  /**
   * @param {string} words
   * @param {import("../parts/hop.js").Mood} [mood]
   * @param {Marks} [marks]
   */
  #pose(words, mood = "teaching", marks = {}) {
    const { view } = this.#task;
    this.#phase = "finding";
    this.#stage.draw(view, { legal: view.legal, marks });
    this.#stage.hop.say(words, mood);
    showButtons("Hint");
  }

  #again() {
    this.#stage.stop();
    this.#pose(this.#task.text);
  }

  /** @param {string | null} square Null asks Hop to play the move. */
  #try(square) {
    const { view } = this.#task;
    if (square === null || square in view.legal) {
      this.#phase = "busy";
      this.#stage.draw(view, { marks: square ? { [square]: "pending" } : {} });
      showButtons(square ? "Hint" : "Show me", false);
    }
    this.#stage.run(async (signal) => {
      const answer = await this.#ask("puzzleTry", { moves: view.moves, square }, signal);
      this.#shown ||= square === null;
      if (answer.outcome === "illegal") this.#pose(answer.text, "puzzled", square ? { [square]: "wrong" } : {});
      else if (answer.outcome === "wrong") await this.#refuted(answer, signal);
      else await this.#accepted(answer, signal);
    });
  }

  /**
   * @param {import("./answers.js").Try} answer
   * @param {AbortSignal} signal
   */
  async #refuted(answer, signal) {
    this.#slip();
    this.#phase = "wrong";
    this.#stage.hop.say(answer.text, "puzzled");
    showButtons("Try again");
    await this.#playOut(answer, "wrong", signal);
  }

  /**
   * @param {import("./answers.js").Try} answer
   * @param {AbortSignal} signal
   */
  async #accepted(answer, signal) {
    const { text, goal, hint, steps } = answer;
    this.#finished = !hint;
    if (this.#finished) this.#record(!this.#shown);
    this.#stage.hop.feel("happy");
    await this.#playOut(answer, "praised", signal);
    this.#task = { view: steps[steps.length - 1], text: goal ?? text, hint: hint ?? this.#task.hint };
    if (hint) this.#pose(text, "happy");
    else {
      this.#phase = "solved";
      this.#stage.hop.say(text, this.#shown ? "teaching" : "cheering");
      showButtons("Explore");
    }
  }

  /**
   * @param {import("./answers.js").Try} answer
   * @param {import("../parts/board.js").Mark} mark For the player's move.
   * @param {AbortSignal} signal
   */
  async #playOut({ steps, squares }, mark, signal) {
    const marks = { ...highlight(squares), [steps[0].last?.square ?? ""]: mark };
    for (const [index, view] of steps.entries()) {
      if (index) await pause(REPLY_MS, signal);
      this.#stage.draw(view, { marks });
    }
  }

  #slip() {
    this.#clean = false;
    this.#record(false);
  }

  /** @param {boolean} solved */
  #record(solved) {
    const { id, difficulty } = this.#puzzle;
    const days = solved && this.#day ? [this.#day] : [];
    if (this.#practice && !days.length) return;
    keep({ id, difficulty, solved, days, clean: this.#practice || (solved && this.#clean) });
    showProgress();
  }
}
