/**
 * Hands jobs to the one worker. A long job gives way to a new one, and work in advance to any other. It is then begun
 * again, which costs little, since Python remembers each position that it has finished.
 */

import { language } from "../words.js";
import { Flag } from "./stop-flag.js";

/**
 * @typedef {object} Job
 * @property {string} operation
 * @property {string} request
 * @property {AbortSignal} signal
 * @property {boolean} isAhead Whether nobody has asked for it yet.
 * @property {(view: string) => void} onView
 * @property {(ending: {refused?: string, lost?: boolean}) => void} onEnd
 * @property {boolean} [isLong] As Python has said, once it has begun.
 * @property {number} [heard] How many views it has had.
 */

const RETRY_MS = 2000;

export class Jobs {
  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | null} */
  #running = null;
  /** How many views the running job has sent since it last began. */
  #sent = 0;
  /** @type {Flag | null} */
  #flag = null;
  #canUseFlags = true;
  #onStartup;

  /** @param {(startup: import("../../workers/worker.js").Startup, share?: number) => void} onStartup */
  constructor(onStartup) {
    this.#onStartup = onStartup;
  }

  /** Unless there is a worker already. */
  start() {
    if (this.#worker) return;
    const worker = new Worker(new URL("../../workers/worker.js", import.meta.url), { type: "module", name: language });
    this.#worker = worker;
    worker.onmessage = ({ data }) => this.#hear(data);
    // Its job has crashed, or its own script did not arrive.
    worker.onerror = () => {
      const wasReady = this.#isReady;
      if (!wasReady) this.#onStartup("stalled");
      this.#end();
      setTimeout(() => this.start(), wasReady ? 0 : RETRY_MS);
    };
  }

  /** @param {Job} job */
  run(job) {
    const { signal, onEnd } = job;
    const abandon = () => {
      this.#waiting = this.#waiting.filter((each) => each !== job);
      job.onEnd({ lost: true });
      if (job === this.#running) this.#flag?.raise();
    };
    signal.addEventListener("abort", abandon);
    job.onEnd = (ending) => {
      signal.removeEventListener("abort", abandon);
      onEnd(ending);
    };
    this.#waiting.push(job);
    this.#dispatch();
  }

  stop() {
    for (const job of this.#waiting.splice(0)) job.onEnd({ lost: true });
    this.#end();
  }

  #dispatch() {
    const next = this.#waiting.reduce((best, job) => (rankOf(job) < rankOf(best) ? job : best), this.#waiting[0]);
    if (!next || !this.#isReady) return;
    if (this.#running) return rankOf(next) < rankOf(this.#running) ? this.#flag?.raise() : undefined;
    this.#waiting = this.#waiting.filter((each) => each !== next);
    [this.#running, this.#sent] = [next, 0];
    if (this.#flag?.isRaised ?? true) this.#flag = this.#canUseFlags ? new Flag() : null;
    this.#worker?.postMessage({ operation: next.operation, request: next.request, flag: this.#flag?.address });
  }

  /** @param {import("../../workers/worker.js").Report} report */
  #hear(report) {
    const job = this.#running;
    if ("startup" in report) {
      this.#isReady = report.startup === "ready";
      this.#onStartup(report.startup, report.share);
    } else if (!job) return;
    else if ("view" in report) {
      // The same request gives the same views again.
      if (++this.#sent <= (job.heard ?? 0)) return;
      job.heard = this.#sent;
      return job.onView(report.view);
    } else if ("isLong" in report) job.isLong = true;
    else this.#finish(job, report);
    this.#dispatch();
  }

  /**
   * @param {Job} job
   * @param {{refused?: string, sawFlag: boolean}} ending
   */
  #finish(job, { refused, sawFlag }) {
    this.#running = null;
    // A browser that forbids reading blobs would stop every search. Each then runs to its end.
    if (sawFlag && !this.#flag?.isRaised) [this.#canUseFlags, this.#flag] = [false, null];
    if (!sawFlag || refused === undefined) job.onEnd({ refused });
    else if (!job.signal.aborted) this.#waiting.push(job);
  }

  #end() {
    this.#worker?.terminate();
    this.#running?.onEnd({ lost: true });
    [this.#worker, this.#running, this.#isReady] = [null, null, false];
  }
}

/**
 * The least goes first, and makes any greater one give way.
 * @param {Job} job
 */
const rankOf = ({ isAhead, isLong }) => (isAhead ? 2 : isLong ? 1 : 0);
