/** The two things that every action of the game page does: ask about the game, and change the state. */

import { ask } from "../api.js";
import { currentLook } from "../look.js";
import { render } from "./render.js";
import { state } from "./state.js";

/** @param {Partial<import("./state.js").State>} changes */
export function update(changes) {
  Object.assign(state, { waiting: null }, changes);
  render();
}

export const doze = () => update({ waiting: "asleep" });

/** @param {object} details */
export function requestWith(details) {
  const { start, moves, scoring, hop } = state.game;
  return { start, moves, scoring, hop, look: currentLook(), ...details };
}

/**
 * @template {keyof import("../api.js").Routes} Route
 * @param {Route} route
 * @param {object} details
 * @param {AbortSignal} signal
 */
export const askAboutGame = (route, details, signal) => ask(route, requestWith(details), signal, doze);
