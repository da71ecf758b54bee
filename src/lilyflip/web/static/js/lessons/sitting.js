/** One lesson under way: one method for each scene, which sets the board, Hop's words and the buttons. */

import { ask } from "../api.js";
import { find } from "../dom.js";
import { currentLook } from "../look.js";
import { offer } from "../study/offers.js";
import { phrases } from "../study/stage.js";
import { pause } from "../tasks.js";
import { showCounts, showCourse, showPips } from "./panels.js";
import { isDone, keepSolved } from "./progress.js";

/**
 * @typedef {import("../parts/board.js").Mark} Mark
 * @typedef {import("../study/offers.js").Action} Action
 * @typedef {import("./answers.js").Board} Board
 * @typedef {import("./answers.js").Lesson} Lesson
 */

const PASS = "pass";
// Long enough for a child to watch the flips.
const STEP_MS = 1400;

const byKeyboard = () => document.activeElement?.matches(":focus-visible");

/** @type {(squares: string[]) => Record<string, Mark>} */
const highlighted = (squares) => Object.fromEntries(squares.map((square) => [square, "highlight"]));

export class Sitting {
  #stage;
  #lessons;
  lesson;
  /** The task on the board. */
  index = 0;

  /**
   * @param {import("../study/stage.js").Stage} stage
   * @param {Lesson[]} lessons
   * @param {Lesson} lesson
   */
  constructor(stage, lessons, lesson) {
    this.#stage = stage;
    this.#lessons = lessons;
    this.lesson = lesson;
  }

  get #task() {
    return this.lesson.tasks[this.index];
  }

  /** @param {number} index */
  ask(index = this.index) {
    this.index = index;
    this.#stage.stop();
    this.#await({});
    this.#stage.hop.say(this.#task.board.text, "teaching");
    showCourse(this.#lessons, this.lesson);
    showPips(this.lesson, index, false);
    this.#offer({ label: "Next" });
    if (byKeyboard() && find("#offers").contains(document.activeElement)) this.#stage.board.focus();
  }

  /**
   * The task's own board, ready for a try.
   * @param {Record<string, Mark>} marks
   */
  #await(marks) {
    const { board, legal, squares } = this.#task;
    this.#draw(board, { ...highlighted(squares), ...marks }, legal);
    this.#stage.onPick = (square) => this.#choose(square);
  }

  #reveal() {
    const { solution } = this.#task;
    this.ask();
    if (solution === PASS) {
      this.#stage.hop.say(phrases.answerPass, "teaching");
      return;
    }
    this.#await({ [solution]: "best" });
    this.#stage.hop.say(phrases.answer, "teaching", `${phrases.answer} ${solution}.`);
  }

  /** @param {string} choice */
  #choose(choice) {
    const { hop } = this.#stage;
    this.#stage.run(async (signal) => {
      const request = { lesson: this.lesson.id, task: this.index + 1, choice };
      const marking = await ask("lessonTry", { ...request, look: currentLook() }, signal, () => hop.doze());
      if (marking.right) keepSolved(this.lesson.id, this.index + 1);
      const last = marking.steps.at(-1);
      for (const step of marking.steps.slice(0, -1)) {
        this.#stage.onPick = undefined;
        offer([{ label: "Show me" }, { label: "Next" }]);
        this.#draw(step, highlighted(this.#task.squares));
        hop.say(step.text, "thinking");
        await pause(STEP_MS, signal);
      }
      const marks = highlighted([...this.#task.squares, ...marking.squares]);
      marks[choice] = marking.right ? "praised" : "wrong";
      hop.say(marking.text, marking.right ? "cheering" : "puzzled", `${last?.text ?? ""} ${marking.text}`.trim());
      if (marking.right) this.#solved(last ?? this.#task.board, marks);
      else this.#missed(last, marks);
    });
  }

  /**
   * @param {Board | undefined} outcome Without one nothing was played, and the learner can tap again at once.
   * @param {Record<string, Mark>} marks
   */
  #missed(outcome, marks) {
    this.#offer({ label: "Try again", primary: true, run: () => this.ask() }, !outcome);
    if (!outcome) {
      this.#await(marks);
      return;
    }
    this.#draw(outcome, marks);
    this.#stage.onPick = () => this.ask();
    this.#focusPrimary();
  }

  /**
   * @param {Board} outcome
   * @param {Record<string, Mark>} marks
   */
  #solved(outcome, marks) {
    const isLast = this.index + 1 === this.lesson.tasks.length;
    this.#stage.onPick = undefined;
    this.#draw(outcome, marks);
    showCourse(this.#lessons, this.lesson);
    showPips(this.lesson, this.index, true);
    offer([
      { label: "Once more", run: () => this.ask() },
      { label: "Next", primary: true, run: () => (isLast ? this.#finish() : this.ask(this.index + 1)) },
    ]);
    this.#focusPrimary();
  }

  #finish() {
    const here = this.#lessons.indexOf(this.lesson);
    const next = this.#lessons[here + 1] ?? this.#lessons.find((lesson) => !isDone(lesson));
    this.#stage.hop.say(next ? this.lesson.moral : `${this.lesson.moral} ${phrases.finished}`, "cheering");
    const play = { label: "Play a game", primary: !next, run: () => location.assign("./") };
    offer(
      next
        ? [play, { label: "Next lesson", primary: true, run: () => location.assign(`#${next.id}`) }]
        : [{ label: "Solve puzzles", run: () => location.assign("puzzles") }, play],
    );
  }

  /**
   * @param {Action} onward
   * @param {boolean} [canTry]
   */
  #offer(onward, canTry = true) {
    const pass = this.#task.offers_pass && canTry ? [{ label: "Pass", run: () => this.#choose(PASS) }] : [];
    offer([{ label: "Show me", run: () => this.#reveal() }, ...pass, onward]);
  }

  #focusPrimary() {
    if (byKeyboard()) find("#offers .primary").focus({ preventScroll: true });
  }

  /**
   * @param {Board} board
   * @param {Record<string, Mark>} marks
   * @param {Record<string, string[]>} [legal]
   */
  #draw(board, marks, legal) {
    this.#stage.board.render({ discs: board.discs, last: board.last ?? undefined, mover: "black", legal, marks });
    showCounts(board);
  }
}
