/**
 * Hands jobs to workers. A busy worker hears nothing, so a job that is no longer wanted is stopped by ending its
 * worker, and a job that has to wait gets a second one.
 */

import { language } from "../words.js";

/**
 * @typedef {object} Job
 * @property {string} operation
 * @property {string} request
 * @property {AbortSignal} signal
 * @property {(view: string) => void} onView
 * @property {(ending: {refused?: string, lost?: boolean}) => void} onEnd
 *
 * @typedef {{worker: Worker, isReady: boolean, job: Job | null}} Member
 */

const MOST_WORKERS = 2;
// Most jobs end sooner than a new worker could start.
const GRACE_MS = 300;
const RETRY_MS = 2000;

export class Workers {
  /** @type {Set<Member>} */
  #members = new Set();
  /** @type {Job[]} */
  #waiting = [];
  #onStage;

  /** @param {(stage: import("../../workers/worker.js").Stage, share?: number) => void} onStage */
  constructor(onStage) {
    this.#onStage = onStage;
  }

  start() {
    const worker = new Worker(new URL("../../workers/worker.js", import.meta.url), { type: "module", name: language });
    /** @type {Member} */
    const member = { worker, isReady: false, job: null };
    this.#members.add(member);
    worker.onmessage = ({ data }) => this.#hear(member, data);
    // Its job has crashed, or its own script did not arrive.
    worker.onerror = () => {
      if (!member.isReady) this.#onStage("stalled");
      setTimeout(() => this.#replace(member), member.isReady ? 0 : RETRY_MS);
    };
  }

  /** @param {Job} job */
  run(job) {
    this.#waiting.push(job);
    job.signal.addEventListener("abort", () => this.#abandon(job));
    this.#dispatch();
    setTimeout(() => {
      const allBusy = [...this.#members].every((member) => member.job);
      if (this.#waiting.includes(job) && allBusy && this.#members.size < MOST_WORKERS) this.start();
    }, GRACE_MS);
  }

  stopAll() {
    for (const job of this.#waiting.splice(0)) job.onEnd({ lost: true });
    for (const member of this.#members) this.#end(member);
  }

  get isEmpty() {
    return !this.#members.size;
  }

  #dispatch() {
    for (const member of this.#members) {
      if (!member.isReady || member.job) continue;
      member.job = this.#waiting.shift() ?? null;
      if (member.job) member.worker.postMessage({ operation: member.job.operation, request: member.job.request });
    }
  }

  /** @param {Job} job */
  #abandon(job) {
    this.#waiting = this.#waiting.filter((each) => each !== job);
    job.onEnd({ lost: true });
    setTimeout(() => {
      for (const member of this.#members) if (member.job === job) this.#replace(member);
    }, GRACE_MS);
  }

  /**
   * @param {Member} member
   * @param {import("../../workers/worker.js").Report} report
   */
  #hear(member, report) {
    if ("view" in report) return member.job?.onView(report.view);
    if ("done" in report) {
      member.job?.onEnd(report);
      member.job = null;
    } else if (report.stage === "failed" && this.#members.size > 1) {
      // There may be memory for only one.
      this.#end(member);
    } else {
      member.isReady = report.stage === "ready";
      this.#onStage(report.stage, report.share);
    }
    this.#dispatch();
  }

  /** @param {Member} member */
  #replace(member) {
    this.#end(member);
    if (this.isEmpty) this.start();
  }

  /** @param {Member} member */
  #end(member) {
    member.worker.terminate();
    member.job?.onEnd({ lost: true });
    this.#members.delete(member);
  }
}
