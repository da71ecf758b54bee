/** Lets Hop think while the player does. Python says what about, and when there is no more. */

import { GameScores } from "../../shell/history/scores.js";
import { pause, Tasks } from "../../shell/tasks.js";
import { askAhead } from "../../shell/transport/api.js";
import { carrier } from "../../shell/transport/transport.js";
import { heardEarlier } from "./explained.js";
import { gameRequest, learned } from "./requests.js";
import { state } from "./state.js";

/** @typedef {import("service").HintView} Hint */

const thinking = new Tasks();
let kept = { game: "", scores: new GameScores() };
/** @type {{request: string, hint?: Hint, coming?: Promise<unknown>}} */
let prepared = { request: "" };
/** A server that was busy is left alone until then, whatever is played meanwhile. */
let restsUntil = 0;

/** Those of the game on the board. */
export function scoresOf({ id } = state.game) {
  if (kept.game !== id) kept = { game: id, scores: new GameScores(id) };
  return kept.scores;
}

/** All that a hint's words depend on. */
export function hintRequest() {
  return { ...gameRequest(), heard: heardEarlier(state.game), knows: state.learned?.knows };
}

/** The hint for the game as it stands, if it has been worked out. */
export const preparedHint = () => (prepared.request === JSON.stringify(hintRequest()) ? prepared.hint : undefined);

/** On the device, a search for the hint that is under way would have to begin again if it were asked for afresh. */
export const comingHint = () =>
  carrier.place === "device" && prepared.request === JSON.stringify(hintRequest()) ? prepared.coming : undefined;

export const stopThinking = () => thinking.stop();

/**
 * Call it whenever the game, or anything else in `hintRequest`, may have changed.
 * @returns {unknown}
 */
export function thinkAhead() {
  const { view, pending, isUndoing } = state;
  if (!view || pending || isUndoing || document.hidden) return stopThinking();
  if (!state.learned) return thinking.run((signal) => learned(signal).then(thinkAhead));
  if (comingHint()) return;
  const [request, scores] = [hintRequest(), scoresOf()];
  if (!preparedHint()) prepared = { request: JSON.stringify(request) };
  const mine = prepared;
  const think = async (/** @type {AbortSignal} */ signal) => {
    signal.addEventListener("abort", () => (mine.coming = undefined));
    for (;;) {
      if (Date.now() < restsUntil) await pause(restsUntil - Date.now(), signal);
      const step = askAhead({ ...request, has_hint: Boolean(mine.hint), scores: scores.texts() }, signal).then(
        (thought) => {
          scores.add(thought?.scores);
          Object.assign(mine, { hint: mine.hint ?? thought?.hint ?? undefined, coming: undefined });
          return thought?.again;
        },
      );
      if (!mine.hint && view.turn && view.turn !== request.hop) mine.coming = step;
      const again = await step;
      if (again === undefined || again === null) return;
      restsUntil = Date.now() + again;
    }
  };
  thinking.run(think);
}
