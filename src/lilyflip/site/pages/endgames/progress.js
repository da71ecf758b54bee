/** Endgame practice so far. */

import { Watch } from "../../shell/history/watch.js";

export const progress = new Watch("history/endgames", []);

/** @param {number} empties */
export const progressAt = (empties) => progress.now.find((each) => each.empties === empties) ?? { next: 0, won: 0 };
