/**
 * The flow of a game. The saved record is the truth: every action changes it, saves it, and asks the
 * server what to draw. Each action aborts the one before, which is why a late reply changes nothing.
 */

import { ask, pause, Refusal } from "../api.js";
import { enable, find } from "../dom.js";
import { newGame, save, setAside } from "../games.js";
import { currentLook } from "../look.js";
import { Board } from "../parts/board.js";
import { Hop } from "../parts/hop.js";
import { notify } from "../parts/notices.js";
import { celebrate } from "../parts/petals.js";
import { showScore } from "./scoreboard.js";

/**
 * @typedef {import("../api.js").GameView} GameView
 * @typedef {import("../games.js").SavedGame} SavedGame
 * @typedef {import("../parts/board.js").Mark} Mark
 */

// Long enough for a child to watch the flips, and after a pass to read why Hop goes again.
const THINKING_MS = 1400;
const AFTER_PASS_MS = 3200;

/** @type {import("../games.js").Setup} */
const FIRST_SETUP = { start: "diagonal", scoring: "discs", hop: "white", level: "easy" };

export class Table {
  #board = new Board(find(".board"), (square) => this.#pick(square));
  #hop = new Hop(find(".hop"));
  /** @type {HTMLSelectElement} */
  #level = find("#level");
  #task = new AbortController();
  /** @type {GameView | null} What is drawn. */
  #view = null;
  /** @type {import("../api.js").Color[]} Who made each of the record's moves, as far as is known. */
  #movers = [];
  /** Whether the view is up to date and a person is to move. */
  #ready = false;
  game = newGame(FIRST_SETUP);

  /** @param {SavedGame} game */
  open(game) {
    this.game = game;
    this.#movers = [];
    this.#level.value = game.level;
    if (!this.#level.value) this.#level.value = game.level = FIRST_SETUP.level;
    find(".level").hidden = !game.hop;
    this.refresh();
  }

  /**
   * Draws the record as it stands, then plays Hop's moves until it is a person's turn.
   * @param {string} [played] Its last move, if a person has just made it.
   */
  refresh(played) {
    this.#ready = false;
    this.#draw(played ? { [played]: "pending" } : {});
    this.#run(async (signal) => {
      let view = await this.#describe(signal);
      this.#show(view, Boolean(played));
      while (view.turn && view.turn === this.game.hop) {
        view = await this.#hopsMove(view, signal);
        this.#show(view, true);
      }
    });
  }

  /** Goes back to the last decision that a person made. */
  undo() {
    const decision = this.#lastDecision();
    if (decision < 0) return;
    this.#movers = this.#movers.slice(0, decision);
    this.#record(this.game.moves.slice(0, decision), false);
    this.refresh();
  }

  teach() {
    if (!this.#ready) return;
    this.#hop.feel("thinking");
    this.#run(async (signal) => {
      const { move, text, reasons } = await this.#ask("hint", {}, signal);
      const mentioned = reasons.flatMap((reason) => reason.squares).map((square) => [square, "highlight"]);
      this.#draw({ ...Object.fromEntries(mentioned), [move]: "best" });
      this.#hop.say(text, "teaching", text.includes(move) ? text : `${move}. ${text}`);
    });
  }

  /** @param {string} level */
  setLevel(level) {
    this.game.level = level;
    save(this.game);
    if (!this.#ready) this.refresh();
  }

  /** @param {string} square */
  #pick(square) {
    const view = this.#view;
    if (!this.#ready || !view?.turn) return;
    if (square in view.legal) {
      this.#movers = [...view.movers, view.turn];
      this.#record([...view.moves, square], false);
      this.refresh(square);
      return;
    }
    this.#run(async (signal) => {
      const { text } = await this.#ask("legality", { square }, signal);
      this.#draw({ [square]: "wrong" });
      this.#hop.say(text, "puzzled");
    });
  }

  /**
   * The page sends only moves that the server offered, so a stored game that is refused is damaged.
   * @param {AbortSignal} signal
   */
  async #describe(signal) {
    try {
      return await this.#ask("game", {}, signal);
    } catch (error) {
      if (error instanceof Refusal && this.game.saved) {
        setAside(this.game);
        this.open(newGame(FIRST_SETUP));
      }
      throw error;
    }
  }

  /**
   * Hop's search and his pause overlap, so a slow level is not made slower still.
   * @param {GameView} view
   * @param {AbortSignal} signal
   */
  async #hopsMove(view, signal) {
    const { level, seed } = this.game;
    const [next] = await Promise.all([
      this.#ask("reply", { level, seed }, signal),
      pause(view.passed ? AFTER_PASS_MS : THINKING_MS, signal),
    ]);
    return next;
  }

  /**
   * @param {GameView} view
   * @param {boolean} moved
   */
  #show(view, moved) {
    const { hop } = this.game;
    this.#view = view;
    this.#movers = view.movers;
    this.#ready = view.turn !== null && view.turn !== hop;
    this.#record(view.moves, !view.turn);
    this.#draw();
    showScore(view, hop);
    const news = moved && view.last ? `${view.last.text} ${view.text}` : view.text;
    this.#hop.say(view.turn && !view.passed ? news : view.text, moodFor(view, hop), news);
    if (moved && view.winner && view.winner !== hop) celebrate(view.winner);
  }

  /** @param {Record<string, Mark>} [marks] */
  #draw(marks) {
    enable(find("#teach"), this.#ready);
    enable(find("#undo"), this.#lastDecision() >= 0);
    if (!this.#view) return;
    const { discs, legal, turn, last } = this.#view;
    this.#board.render({ discs, legal: this.#ready ? legal : {}, mover: turn, last: last?.square, marks });
    find("#teach").classList.toggle("primary", turn !== null);
    find("#new-game").classList.toggle("primary", turn === null);
  }

  /**
   * @param {string[]} moves
   * @param {boolean} finished
   */
  #record(moves, finished) {
    if (String(moves) === String(this.game.moves) && finished === this.game.finished) return;
    Object.assign(this.game, { moves, finished });
    save(this.game);
  }

  #lastDecision() {
    return this.#movers.findLastIndex((color) => color !== this.game.hop);
  }

  /**
   * @template {keyof import("../api.js").Routes} Route
   * @param {Route} route
   * @param {object} details
   * @param {AbortSignal} signal
   */
  #ask(route, details, signal) {
    const { start, moves, scoring, hop } = this.game;
    const request = { start, moves, scoring, hop, look: currentLook(), ...details };
    return ask(route, request, signal, () => this.#hop.doze());
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async #run(task) {
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      notify(`The server turned that down: ${error.message}`);
    }
  }
}

/**
 * @param {GameView} view
 * @param {import("../api.js").Color | null} hop
 * @returns {import("../parts/hop.js").Mood}
 */
function moodFor({ turn, passed, winner }, hop) {
  if (!turn) return winner && winner !== hop ? "cheering" : "happy";
  if (passed) return "puzzled";
  return turn === hop ? "thinking" : "happy";
}
