/** The counting drill: the actions that change its state. The address names the line, and its entry keeps the answer. */

import { usesKeyboard } from "../../parts/board-page/display.js";
import { askWorded, followLook } from "../../parts/board-page/rewording.js";
import { find } from "../../parts/dom.js";
import { fragment, keepPlace } from "../../shell/address.js";
import { consult, note } from "../../shell/history/consult.js";
import { notify } from "../../shell/notices.js";
import { Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { renderDrill } from "./drill-render.js";

/**
 * @typedef {object} DrillState
 * @property {import("../../parts/board-page/rewording.js").Answer<"counting/open"> | null} opened Null while one is awaited.
 * @property {string} typed
 * @property {boolean} isPending Whether the answer has been sent, and has yet to be marked.
 * @property {import("../../parts/board-page/rewording.js").Answer<"counting/mark"> | null} marked
 * @property {number} step How many of the line's moves are on the board.
 * @property {import("service").CountingSoFar | null} soFar
 */

const SQUARES = 64;
const UNTOUCHED = { opened: null, typed: "", isPending: false, marked: null, step: 0 };

export class Drill {
  #isOpen = false;
  #display;
  #tasks = new Tasks();
  /** @type {DrillState} */
  #state = { ...UNTOUCHED, soFar: null };

  /** @param {import("../../parts/board-page/display.js").Display} display */
  constructor(display) {
    this.#display = display;
    for (const key of find("#keypad").querySelectorAll("button[value]")) {
      key.addEventListener("click", () => this.#type(String(key.getAttribute("value"))));
    }
    find("#erase").addEventListener("click", () => this.#type(null));
    find("#check").addEventListener("click", () => this.#check());
    find("#next-line").addEventListener("click", () => location.assign("#count"));
    listen(document, "keydown", (event) => this.#press(event));
    followLook(
      () => [this.#state.opened, this.#state.marked],
      () => this.#update(),
    );
  }

  /** Shows the line that the address names, or else the one that is due. */
  open() {
    const fields = fragment();
    const answer = history.state?.answer;
    this.#isOpen = true;
    this.#display.forgetSpeech();
    const named = fields.get("count") && { length: Number(fields.get("count")), number: Number(fields.get("number")) };
    this.#load(named || null, named ? answer : undefined);
  }

  close() {
    this.#tasks.stop();
    this.#update({ ...UNTOUCHED, soFar: null });
    this.#isOpen = false;
  }

  /**
   * @param {{length: number, number: number} | null} named
   * @param {number} [answer] One that was given before a reload.
   */
  #load(named, answer) {
    const hadKeys = usesKeyboard();
    this.#update({ ...UNTOUCHED, soFar: null });
    const fallBack = () => {
      notify(text("pages/endgames.bad-link"));
      this.#load(null);
    };
    this.#tasks.run(
      async (signal) => {
        const soFar = await consult("history/counting", {}, signal);
        const { length, number } = named ?? soFar;
        const opened = await askWorded("counting/open", { length, number }, signal);
        const isAnswered = answer !== undefined;
        const marked = isAnswered ? await askWorded("counting/mark", { length, number, answer }, signal) : null;
        keepPlace(`#count=${length}&number=${number}`, { answer });
        this.#update({ soFar, opened, marked });
        if (hadKeys) find(marked ? "#next-line" : "#check").focus({ preventScroll: true });
      },
      named ? fallBack : undefined,
    );
  }

  /** @param {Partial<DrillState>} [changes] */
  #update(changes) {
    Object.assign(this.#state, changes);
    if (this.#isOpen) renderDrill(this.#display, this.#state, (step) => this.#update({ step }));
  }

  get #isAsking() {
    return this.#isOpen && this.#state.opened && !this.#state.isPending && !this.#state.marked;
  }

  /**
   * A digit that would make too large a number begins a new one.
   * @param {string | null} digit Null erases the last.
   */
  #type(digit) {
    if (!this.#isAsking) return;
    const { typed } = this.#state;
    const longer = Number(typed + digit);
    this.#update({ typed: digit === null ? typed.slice(0, -1) : longer > SQUARES ? digit : String(longer) });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isElsewhere = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
    if (!this.#isAsking || isElsewhere || !/^(\d|Backspace)$/.test(event.key)) return;
    event.preventDefault();
    this.#type(event.key === "Backspace" ? null : event.key);
    // So that Enter sends the answer.
    find("#check").focus({ preventScroll: true });
  }

  #check() {
    const { opened, typed } = this.#state;
    if (!this.#isAsking || !opened || !typed) return;
    const [{ length, number }, answer] = [opened.request, Number(typed)];
    this.#update({ isPending: true });
    this.#tasks.run(async (signal) => {
      const marked = await askWorded("counting/mark", { length, number, answer }, signal);
      const hadKeys = usesKeyboard();
      note({ kind: "counting", length, number, right: marked.content.right });
      keepPlace(location.hash, { answer });
      this.#update({ isPending: false, marked });
      const onward = marked.content.right ? "#next-line" : ".stepper button:nth-child(3)";
      if (hadKeys) find(onward).focus({ preventScroll: true });
      this.#update({ soFar: await consult("history/counting", {}, signal) });
    });
  }
}
