/** Hop's tour of a game: one method for each scene, which sets the board, his words and the buttons. */

import { find } from "../dom.js";
import { button, make, markCurrent, token } from "../study/elements.js";
import { linkTo } from "../study/link.js";
import { offer } from "../study/offers.js";
import { forgetCopy, other, phrases, playOn } from "../study/stage.js";
import { badge, VERDICTS } from "./verdicts.js";

/**
 * @typedef {import("../api.js").Color} Color
 * @typedef {import("../api.js").GameView} GameView
 * @typedef {import("../parts/board.js").Mark} Mark
 * @typedef {import("../study/answers.js").JudgedMove} JudgedMove
 * @typedef {import("../study/offers.js").Action} Action
 * @typedef {{number?: number, run: () => void, label: (Node | string)[]}} Stop
 *
 * @typedef {object} Scene
 * @property {GameView} view
 * @property {string} words
 * @property {import("../parts/hop.js").Mood} mood
 * @property {Action[]} actions
 * @property {number} [number] The move of the game that it is about.
 * @property {string[]} [line] The moves that the analysis board should open with, if not the game's.
 * @property {(Node | string)[]} [caption]
 * @property {Record<string, Mark>} [marks]
 * @property {string | null} [topic] The lesson that it is about.
 * @property {(square: string) => void} [onPick] Makes it a puzzle, and hides all that could give the answer away.
 * @property {() => void} [onNews] Called when more of the review arrives.
 */

export class Tour {
  #stage;
  #review;
  #report;
  #onSide;
  /** @type {Scene | undefined} */
  #scene;

  /**
   * @param {import("../study/stage.js").Stage} stage
   * @param {import("./review.js").Review} review
   * @param {import("./report.js").Report} report
   * @param {(side: Color) => void} onSide
   */
  constructor(stage, review, report, onSide) {
    this.#stage = stage;
    this.#review = review;
    this.#report = report;
    this.#onSide = onSide;
  }

  /** The move that is being looked at, if any. */
  get number() {
    return this.#scene?.number;
  }

  /** Shows what has arrived, without taking the player away from what they are looking at. */
  update() {
    const { moves, length, summaries } = this.#review;
    this.#report.update(this.#review);
    Object.assign(find("#progress"), { max: length, value: moves.length });
    find("#working").hidden = Boolean(summaries);
    const stops = this.#stops();
    find("#stops").replaceChildren(...(summaries ? stops.map(({ run, label }) => button("stop", run, ...label)) : []));
    find("#stops").hidden = !summaries;
    this.#markStop();
    this.#scene?.onNews?.();
  }

  overview() {
    const { views, length, summary, chosenSide } = this.#review;
    const view = views[length];
    const caption = [make("span", "", token("black"), `${view.score.black}–${view.score.white}`, token("white"))];
    const onNews = () => this.#review.summary && this.overview();
    if (!chosenSide) {
      const actions = /** @type {Color[]} */ (["black", "white"]).map((color) => {
        return { label: this.#review.nameOf(color), color, run: () => this.#onSide(color) };
      });
      this.#show({ view, caption, words: phrases.whose, mood: "happy", actions });
      return;
    }
    const actions = [
      { label: "Show me", primary: true, run: summary && (this.#stops()[1]?.run ?? (() => this.visit(1))) },
      { label: "Another game", run: () => location.assign("review") },
    ];
    if (summary) this.#show({ view, caption, words: summary.text, mood: "happy", actions });
    else this.#show({ view, caption, words: phrases.working, mood: "thinking", actions, onNews });
  }

  /**
   * The board after any move of the game, with its verdict once that is known.
   * @param {number} number 0 is the start.
   */
  visit(number) {
    const { views, moves, length, summary } = this.#review;
    const [view, move] = [views[number], moves[number - 1]];
    const actions = [
      { label: "Back", run: number > 0 ? () => this.visit(number - 1) : undefined },
      { label: "Next move", primary: true, run: number < length ? () => this.visit(number + 1) : undefined },
    ];
    if (!move) {
      const onNews = () => this.#review.moves[number - 1] && this.visit(number);
      const [words, caption] = [view.last?.text ?? phrases.start, [number ? `Move ${number}` : "Start"]];
      this.#show({ view, number, caption, words, mood: "happy", actions, onNews });
    } else if (VERDICTS[move.verdict].faulty) {
      this.#fault(move);
    } else {
      const { text, squares } = summary?.praise?.number === number ? summary.praise : move;
      const marks = marked(squares, move.verdict === "forced" ? {} : { [move.move]: "praised" });
      const mood = text === move.text ? "happy" : "cheering";
      this.#show({ view, number, caption: captionOf(move), marks, words: text, mood, actions });
    }
  }

  /**
   * A turning point, or any other move that cost something. The better move stays hidden until it is asked for.
   * @param {JudgedMove} move
   */
  #fault(move) {
    this.#show({
      ...this.#about(move),
      view: this.#review.views[move.number],
      marks: marked(move.squares, { [move.move]: "wrong" }),
      words: move.text,
      topic: move.topic,
      mood: "teaching",
      actions: [
        { label: "Show why", run: () => this.#punishment(move) },
        { label: "Try again", primary: true, run: () => this.#retry(move) },
        { label: "Better move", run: () => this.#better(move) },
      ],
    });
  }

  /**
   * What is offered once a fault has been put right, by the player or by Hop.
   * @param {JudgedMove} move
   * @param {string} instead
   * @returns {Action[]}
   */
  #waysOn(move, instead) {
    const stops = this.#stops();
    const here = stops.findIndex((stop) => stop.number === move.number);
    const next = here < 0 ? () => this.visit(Math.min(move.number + 1, this.#review.length)) : stops[here + 1]?.run;
    return [
      { label: "Back", run: () => this.visit(move.number) },
      { label: "Next", primary: true, run: next ?? (() => this.overview()) },
      { label: "Play on with Hop", run: () => playOn(this.#review.before(move.number, [instead]), other(move.color)) },
    ];
  }

  /** @param {JudgedMove} move */
  #better(move) {
    this.#show({
      ...this.#about(move),
      caption: captionOf(move).slice(0, 1),
      marks: { [move.move]: "wrong", [move.best]: "best" },
      words: move.better_text,
      topic: move.topic,
      mood: "teaching",
      actions: this.#waysOn(move, move.best),
    });
  }

  /**
   * Steps through what a move allowed.
   * @param {JudgedMove} move
   */
  #punishment(move) {
    this.#stage.run(async (signal) => {
      const game = this.#review.before(move.number);
      const { steps } = await this.#stage.ask("whyNot", game, signal, { square: move.move });
      const step = (/** @type {number} */ index) => {
        const [view, isLast] = [steps[index], index === steps.length - 1];
        this.#show({
          view,
          number: move.number,
          line: steps[steps.length - 1].moves,
          caption: [`Step ${index + 1} of ${steps.length}`],
          marks: marked(move.squares),
          words: view.text,
          mood: "teaching",
          actions: [
            { label: "Next step", primary: !isLast, run: isLast ? undefined : () => step(index + 1) },
            { label: "Step back", run: index ? () => step(index - 1) : undefined },
            { label: "Done", primary: isLast, run: () => this.visit(move.number) },
          ],
        });
      };
      step(0);
    });
  }

  /**
   * @param {JudgedMove} move
   * @param {Partial<Scene>} [reaction] To the last try.
   */
  #retry(move, reaction) {
    // Hop's earlier words are kept for screen readers, and may hold the answer.
    if (!reaction) find(".study .spoken").replaceChildren();
    this.#show({
      ...this.#about(move),
      caption: captionOf(move).slice(0, 1),
      marks: { [move.move]: "wrong" },
      words: phrases.retry,
      mood: "happy",
      actions: [
        { label: "Back", run: () => this.visit(move.number) },
        { label: "Show the answer", run: () => this.#better(move) },
      ],
      onPick: (square) => this.#stage.run((signal) => this.#try(move, square, signal)),
      ...reaction,
    });
    if (!reaction && document.activeElement?.matches(":focus-visible")) this.#stage.board.focus();
  }

  /**
   * @param {JudgedMove} move
   * @param {string} square
   * @param {AbortSignal} signal
   */
  async #try(move, square, signal) {
    const { number } = move;
    const { accepted, text, squares } = await this.#stage.ask("attempt", this.#review.before(number), signal, {
      square,
    });
    if (!accepted) {
      this.#retry(move, { words: text, mood: "puzzled", marks: marked(squares, { [square]: "wrong" }) });
      return;
    }
    const game = this.#review.before(number, [square]);
    this.#show({
      view: await this.#stage.ask("game", game, signal),
      number,
      line: game.moves,
      caption: captionOf(move).slice(0, 1),
      marks: { [square]: "praised" },
      words: text,
      mood: "cheering",
      actions: this.#waysOn(move, square),
    });
  }

  /** @param {JudgedMove} move */
  #about(move) {
    return { view: this.#review.views[move.number - 1], number: move.number, caption: captionOf(move) };
  }

  /** The summary, the turning points and the move to be proud of. */
  #stops() {
    const { summary, moves } = this.#review;
    /** @type {(number: number, name: string, verdict: JudgedMove["verdict"]) => Stop} */
    const stop = (number, name, verdict) => ({
      number,
      run: () => this.visit(number),
      label: [badge(verdict), make("span", "", name)],
    });
    /** @type {Stop[]} */
    const stops = [{ run: () => this.overview(), label: [token(this.#review.side), make("span", "", "Summary")] }];
    for (const number of summary?.turning_points ?? []) {
      stops.push(stop(number, `Move ${number}`, moves[number - 1].verdict));
    }
    if (summary?.praise) stops.push(stop(summary.praise.number, "Well done", "best"));
    return stops;
  }

  #markStop() {
    const index = this.#stops().findIndex((stop) => stop.number === this.#scene?.number);
    markCurrent(find("#stops").children, index);
  }

  /** @param {Scene} scene */
  #show(scene) {
    const { view, marks, words, mood, number, line, caption = [], topic, onPick } = scene;
    const { game, length } = this.#review;
    this.#scene = scene;
    this.#stage.stop();
    this.#stage.onPick = onPick;
    this.#stage.draw(view, { marks, legal: onPick && view.legal });
    this.#stage.hop.say(words, mood);
    find(".caption").replaceChildren(...caption);
    offer(scene.actions);
    for (const link of find(".study .bubble").querySelectorAll("a")) link.hidden = link.dataset.topic !== topic;
    this.#markStop();
    this.#report.point(this.#review, number ?? length);
    find("#report").hidden = Boolean(onPick);
    const explore = linkTo("explore", { ...game, moves: line ?? game.moves, at: view.moves.length });
    find("#explore").setAttribute("href", explore);
    forgetCopy();
  }
}

/**
 * @param {string[]} squares Those that Hop speaks of.
 * @param {Record<string, Mark>} [others]
 * @returns {Record<string, Mark>}
 */
function marked(squares, others) {
  return { ...Object.fromEntries(squares.map((square) => [square, "highlight"])), ...others };
}

/** @param {JudgedMove} move */
function captionOf({ number, color, verdict }) {
  return [
    make("span", "", token(color), `Move ${number} `),
    make("span", "verdict", badge(verdict), VERDICTS[verdict].name),
  ];
}
