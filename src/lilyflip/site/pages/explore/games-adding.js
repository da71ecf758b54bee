/** Carries a player's files to the service a piece at a time, and stores each volume of the index as it comes. */

import { encode } from "../../parts/upload.js";
import { Refusal } from "../../shell/tasks.js";
import { ask } from "../../shell/transport/api.js";
import { language, text } from "../../shell/words.js";
import { askLending, NotStored, namesOfWthor, store, volumes } from "./games-store.js";

/** @typedef {import("service").GameBatch & {bytes: number}} Batch With its share of the files' bytes. */

const MEGABYTE = 2 ** 20;

export class Adding {
  added = 0;
  known = 0;
  leftOut = 0;
  lacksNames = false;
  /** @type {string[]} */
  faults = [];
  /** From 0 to 1. */
  share = 0;
  /** @type {Batch[]} */
  #waiting = [];
  #bytes = 1;
  #signal;
  #onProgress;

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onProgress
   */
  constructor(signal, onProgress) {
    this.#signal = signal;
    this.#onProgress = onProgress;
  }

  /**
   * @param {File[]} files
   * @param {number} limit On the bytes of each.
   * @param {RegExp} first Files with such names are read before the others.
   */
  async add(files, limit, first) {
    this.#bytes += files.reduce((sum, { size }) => sum + size, 0);
    for (const file of files.sort((a, b) => Number(first.test(b.name)) - Number(first.test(a.name)))) {
      const { name, size } = file;
      const content = size > limit ? null : await encode(file).catch(() => null);
      if (content !== null) await this.#read({ name: name.slice(-255), content }, size);
      else if (size > limit) this.#leaveOut(text("pages/played.files.large", { name, megabytes: limit / MEGABYTE }));
      else this.#leaveOut(text("pages/played.files.unreadable", { name }));
    }
    await this.#build();
  }

  /** @param {string} fault */
  #leaveOut(fault) {
    this.leftOut += 1;
    this.faults.push(fault);
  }

  /**
   * @param {import("service").NamedFile} file
   * @param {number} size
   */
  async #read(file, size) {
    /** @type {import("service").FilePlace | null} */
    let place = { member: 0, games: 0 };
    for (let share = 0; place; ) {
      /** @type {import("service").IndexReadRequest} */
      const request = { file, place, names: await namesOfWthor(), language };
      /** @type {import("service").IndexReadView | void} */
      const view = await ask("index/read", request, this.#signal).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        this.#leaveOut(text("pages/played.files.refused", { name: file.name, cause: error.message }));
      });
      if (!view) return;
      if (view.names.length) await store(view.names);
      this.leftOut += view.left_out;
      this.faults.push(...view.faults);
      this.lacksNames ||= view.lacks_names;
      const bytes = (size * (view.share - share)) / view.batches.length;
      for (const batch of view.batches) {
        if (this.#waiting.reduce((sum, { games }) => sum + games, batch.games) > view.room) await this.#build();
        this.#waiting.push({ ...batch, bytes });
        this.#advance(bytes);
      }
      [place, share] = [view.next, view.share];
    }
  }

  async #build() {
    const batches = this.#waiting.splice(0);
    while (batches.length) {
      const before = await volumes();
      const request = { batches: batches.map((batch) => batch.text), parts: before, language };
      const { parts, added, known } = await askLending("index/build", request, this.#signal);
      try {
        if (added) await store(parts, before);
      } catch (error) {
        // Another tab may have added these very games meanwhile.
        if (error instanceof NotStored && (await volumes()).length !== before.length) continue;
        throw error;
      }
      this.added += added;
      this.known += known;
      this.#advance(batches.splice(0).reduce((sum, { bytes }) => sum + bytes, 0));
    }
  }

  /** @param {number} bytes They count twice: when they are read, and when they are stored. */
  #advance(bytes) {
    this.share += bytes / this.#bytes / 2;
    this.#onProgress();
  }
}
