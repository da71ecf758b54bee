/** The two things that every action of the game page does: ask about the game, and change the state. */

import { askLearned } from "../../shell/history/knowledge.js";
import { currentLook } from "../../shell/look.js";
import { ask } from "../../shell/transport/api.js";
import { render } from "./render.js";
import { state } from "./state.js";

/** @param {Partial<import("./state.js").State>} changes */
export function update(changes) {
  Object.assign(state, { waiting: null }, changes);
  render();
}

export const doze = () => update({ waiting: "asleep" });

/**
 * What the player has learned, which is asked once for each game that is opened.
 * @param {AbortSignal} signal
 * @param {() => void} [onAway]
 */
export const learned = async (signal, onAway) => (state.learned ??= await askLearned(signal, onAway));

/** What every request about the game on the board holds. */
export function gameRequest({ start, moves, scoring, hop, rival } = state.game) {
  return { start, moves, scoring, hop, rival, look: currentLook() };
}

/**
 * @template {import("../../shell/transport/transport.js").Operation} Name
 * @param {Name} operation
 * @param {import("../../shell/transport/transport.js").RequestOf<Name>} details
 * @param {AbortSignal} signal
 */
export const askAboutGame = (operation, details, signal) =>
  ask(operation, { ...gameRequest(), ...details }, signal, doze);
