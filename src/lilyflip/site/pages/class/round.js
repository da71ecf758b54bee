/** Pair everyone. */

/**
 * Called whenever a class is opened. Its element is shown once the class has a pupil.
 * @param {import("../../shell/groups/known.js").Group} _group
 * @param {AbortSignal} _signal Aborts when the page is left, or another class is opened.
 */
export function showRound(_group, _signal) {}
