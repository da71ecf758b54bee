/** Keeps the latest answer to a question about the player's history, for a page that draws from it. */

import { Tasks } from "../tasks.js";
import { consult, note } from "./consult.js";

/** @template {import("./consult.js").Question} Name */
export class Watch {
  #operation;
  #tasks = new Tasks();
  #begin = () => {};
  /** Called after each answer. */
  onNews = () => {};
  /** @type {Promise<void>} The first answer has come. */
  ready = new Promise((resolve) => {
    this.#begin = resolve;
  });

  /**
   * @param {Name} operation
   * @param {import("./consult.js").Answer<Name>} meanwhile
   */
  constructor(operation, meanwhile) {
    this.#operation = operation;
    this.now = meanwhile;
    // Another page, or another tab, may have added to the history.
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    this.refresh();
  }

  refresh() {
    return this.#tasks.run(async (signal) => {
      this.now = await consult(this.#operation, /** @type {any} */ ({}), signal);
      this.#begin();
      this.onNews();
    });
  }

  /** @param {Parameters<typeof note>[0]} deed */
  note(deed) {
    note(deed);
    return this.refresh();
  }
}
