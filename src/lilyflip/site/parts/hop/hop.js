/** Hop: a mood, a speech bubble, and the same words for a screen reader and for Read aloud. */

import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { find } from "../dom.js";
import { readAloud } from "../sound/speech.js";

/** @typedef {"happy" | "thinking" | "teaching" | "puzzled" | "cheering" | "asleep"} Mood */

const REMEMBERED = 4;

export class Hop {
  #root;
  /** @type {string | undefined} */
  #lastSpoken;

  /** @param {HTMLElement} root The element made by the `hop` template macro. */
  constructor(root) {
    this.#root = root;
    find(".frog", root).addEventListener("click", () => readAloud(find(".words", root).textContent));
    const [words, mood] = [find(".words", root).textContent, root.dataset.mood];
    listen(window, "leave", () => {
      this.forget();
      [find(".words", root).textContent, root.dataset.mood] = [words, mood];
    });
  }

  /**
   * A page may call this at every render: the same words are not read out twice running.
   * @param {string} words
   * @param {Mood} mood
   * @param {string} [spoken] What a screen reader says, if it needs more than the bubble shows.
   */
  say(words, mood, spoken = words) {
    find(".words", this.#root).textContent = words;
    this.feel(mood);
    if (spoken === this.#lastSpoken) return;
    this.#lastSpoken = spoken;
    readAloud(words);
    // Each line is added to a log, so that a quick reply does not cut off the line before it.
    const log = find(".spoken", this.#root);
    log.append(Object.assign(document.createElement("p"), { textContent: spoken }));
    if (log.children.length > REMEMBERED) log.firstElementChild?.remove();
  }

  /** Empties the log of what he has said. */
  forget() {
    this.#lastSpoken = undefined;
    find(".spoken", this.#root).replaceChildren();
  }

  /** Hop has nothing to say without the server. */
  doze() {
    find(".words", this.#root).textContent = text("pages/shared.hop-asleep");
    this.feel("asleep");
  }

  /** @param {Mood} mood */
  feel(mood) {
    this.#root.dataset.mood = mood;
  }
}
