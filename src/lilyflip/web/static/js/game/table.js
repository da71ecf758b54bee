/**
 * The flow of a game. The saved record is the truth: every action changes it, saves it, and asks the
 * server what to draw. Each action aborts the one before, which is why a late reply changes nothing.
 */

import { ask, askOnce, Refusal } from "../api.js";
import { enable, find } from "../dom.js";
import { linkTo, newGame, save, setAside } from "../games.js";
import { currentLook } from "../look.js";
import { fairRung, keepResult, MATCH_ME } from "../matches.js";
import { Board } from "../parts/board.js";
import { Hop } from "../parts/hop.js";
import { notify } from "../parts/notices.js";
import { celebrate } from "../parts/petals.js";
import { pause } from "../tasks.js";
import { showControls } from "./controls.js";
import { showScore } from "./scoreboard.js";
import { marksFor, WhatIf } from "./what-if.js";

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
  /** @type {import("../api.js").Hint | null} Teach me's answer for the view. */
  #hint = null;
  /** @type {WhatIf | null} While there is one, the board asks about moves instead of playing them. */
  #whatIf = null;
  /** The turns at which Hop has made his one offer to take a move back. */
  #warned = new Set();
  warnMe = false;
  game = newGame(FIRST_SETUP);

  /** @param {SavedGame} game */
  open(game) {
    this.game = game;
    this.#movers = [];
    this.#warned.clear();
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
    const wary = played && this.warnMe && played !== this.#hint?.move;
    this.#ready = false;
    this.#hint = this.#whatIf = null;
    this.#draw(played ? { [played]: "pending" } : {});
    this.#run(async (signal) => {
      let view = await this.#describe(signal);
      if (wary && (await this.#warn(view, signal))) return;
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
      this.#hint = await this.#ask("hint", {}, signal);
      this.showHint();
    });
  }

  /** Draws the player's own board with Teach me's answer on it. This also ends "Why not here?". */
  showHint() {
    if (!this.#hint || !this.#view) return;
    const { move, text, reasons } = this.#hint;
    const mentioned = reasons.flatMap((reason) => reason.squares);
    this.#task.abort();
    this.#whatIf = null;
    this.#draw({ ...marksFor(mentioned), [move]: "best" });
    showScore(this.#view, this.game.hop);
    this.#hop.say(text, "teaching", text.includes(move) ? text : `${move}. ${text}`);
  }

  whyNot() {
    if (!this.#hint?.invitation || !this.#view) return;
    this.#task.abort();
    this.#whatIf = new WhatIf(this.#board, this.#hop, this.#view, this.#hint, this.game.hop);
  }

  /** The "Why not here?" under way, if any. */
  get whatIf() {
    return this.#whatIf;
  }

  /** @param {string} level */
  setLevel(level) {
    this.game.level = level;
    if (this.game.moves.length > 1 && !this.game.finished) this.game.mixed = true;
    save(this.game);
    if (!this.#ready) this.refresh();
  }

  /** @param {string} square */
  #pick(square) {
    const view = this.#view;
    if (!this.#ready || !view?.turn) return;
    if (this.#whatIf) this.#askAbout(square, this.#whatIf);
    else if (square in view.legal) {
      this.#movers = [...view.movers, view.turn];
      this.#record([...view.moves, square], false);
      this.refresh(square);
    } else this.#object(square, () => this.#draw({ [square]: "wrong" }));
  }

  /**
   * Says why a square cannot be played.
   * @param {string} square
   * @param {() => void} mark
   */
  #object(square, mark) {
    this.#run(async (signal) => {
      const { text } = await this.#ask("legality", { square }, signal);
      mark();
      this.#hop.say(text, "puzzled");
    });
  }

  /**
   * @param {string} square
   * @param {WhatIf} whatIf
   */
  #askAbout(square, whatIf) {
    if (!whatIf.isPointing) return;
    if (!this.#view?.legal[square]) {
      this.#object(square, () => whatIf.point({ [square]: "wrong" }));
      return;
    }
    whatIf.point({ [square]: "dot" });
    this.#hop.feel("thinking");
    this.#run(async (signal) => whatIf.tell(await this.#ask("whyNot", { square }, signal)));
  }

  /**
   * Offers to take back a serious mistake. The move is saved already, so it stands if anything goes wrong.
   * @param {GameView} view The game after the move.
   * @param {AbortSignal} signal
   * @returns {Promise<boolean>} Whether play now waits for the player's answer.
   */
  async #warn(view, signal) {
    const moves = view.moves.slice(0, -1);
    if (!view.turn || this.#warned.has(String(moves))) return false;
    const warning = await askOnce("warning", this.#request({ moves, square: view.last?.square }), signal);
    if (!warning) return false;
    this.#warned.add(String(moves));
    this.#view = view;
    this.#draw(marksFor(warning.squares));
    showScore(view, this.game.hop, "Are you sure?");
    this.#hop.say(warning.text, "puzzled");
    showControls("warning");
    return true;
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
    if (level === MATCH_ME) this.game.rung ??= await fairRung(signal, () => this.#hop.doze());
    const [next] = await Promise.all([
      this.#ask("reply", { level, seed, rung: this.game.rung }, signal),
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
    if (moved && !view.turn) keepResult(this.game, view.score);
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
    find("#review").setAttribute("href", linkTo("review", this.game));
    showControls(turn ? (this.#hint?.invitation ? "hinted" : "playing") : "over");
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
    return ask(route, this.#request(details), signal, () => this.#hop.doze());
  }

  /** @param {object} details */
  #request(details) {
    const { start, moves, scoring, hop } = this.game;
    return { start, moves, scoring, hop, look: currentLook(), ...details };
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
