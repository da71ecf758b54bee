/** Keeps the latest answer to a question about the player's history, for a page that draws from it. */

import { Tasks } from "../tasks.js";
import { listen } from "../visit.js";
import { consult, note } from "./consult.js";

/** @template {import("./consult.js").Question} Name */
export class Watch {
  #operation;
  #tasks = new Tasks();
  #begin = () => {};
  /** Called after each answer. */
  onNews = () => {};

  /**
   * @param {Name} operation
   * @param {import("./consult.js").Answer<Name>} meanwhile
   */
  constructor(operation, meanwhile) {
    this.#operation = operation;
    this.now = meanwhile;
    // Another tab or device may have added to the history.
    listen(document, "visibilitychange", () => document.hidden || this.refresh());
    listen(document, "historychange", () => this.refresh());
  }

  /** @returns {Promise<void>} The first answer of this visit has come. */
  open() {
    return new Promise((resolve) => {
      this.#begin = resolve;
      this.refresh();
    });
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
