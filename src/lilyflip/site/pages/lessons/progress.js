/** How far the learner has come. */

import { Watch } from "../../shell/history/watch.js";

export const progress = new Watch("history/lessons", { solved: {}, done: [], lately: [], to_do: [] });

/** @param {{id: string}} lesson */
export const isDone = ({ id }) => progress.now.done.includes(id);

/** @param {{id: string}} lesson */
export const isToDo = ({ id }) => progress.now.to_do.includes(id);
