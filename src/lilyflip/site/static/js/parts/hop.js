/** Hop: a mood, a speech bubble, and the same words for a screen reader. */

import { find } from "../dom.js";

/** @typedef {"happy" | "thinking" | "teaching" | "puzzled" | "cheering" | "asleep"} Mood */

const REMEMBERED = 4;

export class Hop {
  #root;

  /** @param {HTMLElement} root The element made by the `hop` template macro. */
  constructor(root) {
    this.#root = root;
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
    // Each line is added to a log, so that a quick reply does not cut off the line before it.
    const log = find(".spoken", this.#root);
    if (log.lastElementChild?.textContent === spoken) return;
    log.append(Object.assign(document.createElement("p"), { textContent: spoken }));
    if (log.children.length > REMEMBERED) log.firstElementChild?.remove();
  }

  /** Hop has nothing to say without the server. */
  doze() {
    find(".words", this.#root).textContent = "Zzz…";
    this.feel("asleep");
  }

  /** @param {Mood} mood */
  feel(mood) {
    this.#root.dataset.mood = mood;
  }
}
