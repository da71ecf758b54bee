/** The projector's tools: hiding the scores, the Draw switch and erasing. */

import { find } from "../../parts/dom.js";
import { linkTo } from "../../parts/line/link.js";
import { fragment, replaceAddress } from "../../shell/address.js";
import { notify } from "../../shell/notices.js";
import { text } from "../../shell/words.js";
import { display, drawnHere, redraw, scoresField, state, update } from "./moving.js";
import { listenToPen } from "./pen.js";

/** @typedef {import("./moving.js").State["scores"]} Scores */

/** @param {Scores} scores */
function setScores(scores) {
  // What Hop said of the scores is still in his log.
  if (scores === "hidden" && state.scores !== "hidden") display.forgetSpeech();
  update({ scores, stroke: null, copied: null, isDrawing: Boolean(scores) && state.isDrawing });
}

/** A link that says nothing of them, opened in front of a class, must not give its answer away. */
export function followScoresInAddress() {
  const asked = fragment().get("scores");
  if (asked === null) return setScores(state.scores && "hidden");
  if (asked !== "0" && asked !== "1") notify(text("pages/explore.projector.damaged"));
  setScores(asked === "1" ? "shown" : "hidden");
}

/**
 * The rest of the address stays as it is, since its game may not have come yet.
 * @param {Scores} scores
 */
function choose(scores) {
  setScores(scores);
  replaceAddress(linkTo("explore", { ...Object.fromEntries(fragment()), scores: scoresField() }));
}

export function connectProjector() {
  find("#project").addEventListener("click", () => {
    choose("hidden");
    find("#scores").focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  find("#close-projector").addEventListener("click", () => {
    choose(undefined);
    find("#project").focus({ preventScroll: true });
  });
  find("#scores").addEventListener("click", () => choose(state.scores === "hidden" ? "shown" : "hidden"));
  find("#draw").addEventListener("change", () => update({ isDrawing: !state.isDrawing }));
  find("#erase").addEventListener("click", () => drawnHere().length && redraw([], true));
  listenToPen();
}
