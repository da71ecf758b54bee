/** Endgame practice so far. */

import { Watch } from "../../shell/history/watch.js";

export const progress = new Watch("history/endgames", []);

/** @type {(empties: number, mixed: boolean) => {next: number, won: number}} */
export const progressAt = (empties, mixed) =>
  progress.now.find((each) => each.empties === empties && each.mixed === mixed) ?? { next: 0, won: 0 };
