/** The analysis board. The address holds the line, so a reload keeps it and Back undoes a change to it. */

import { Refusal } from "../api.js";
import { enable, find } from "../dom.js";
import { notify } from "../parts/notices.js";
import { linkTo, readLink } from "../study/link.js";
import { copy, forgetCopy, other, playOn, Stage, Stepper } from "../study/stage.js";
import { edit, showEditor } from "./editor.js";
import { onSquares, showCounts, showLine, showValues } from "./panels.js";

/** @typedef {import("../study/link.js").Link} Link */

/** @type {Link} */
const FRESH = { start: "diagonal", moves: [], scoring: "discs" };

const stage = new Stage();
const stepper = new Stepper(go);
/** @type {HTMLSelectElement} */
const scoring = find("#scoring");
let line = FRESH;
let at = 0;
/** @type {import("../api.js").GameView[]} The start, and the board after each move. Empty while they are awaited. */
let views = [];

const soFar = () => ({ ...line, moves: line.moves.slice(0, at) });

function open() {
  views = [];
  stage.onPick = undefined;
  showEditor(false);
  stage.run(async (signal) => {
    try {
      line = readLink();
      ({ views } = await stage.ask("line", line, signal));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notify(`That link can't be opened: ${error.message}.`);
      line = FRESH;
      ({ views } = await stage.ask("line", line, signal));
    }
    scoring.value = line.scoring;
    show(line.at ?? line.moves.length);
  });
}

/**
 * @param {Link} link
 * @param {boolean} loses Whether moves or a position are given up, so that Back should return to them.
 */
function change(link, loses) {
  history[loses ? "pushState" : "replaceState"](null, "", linkTo("explore", link));
  open();
}

/** @param {number} step */
function go(step) {
  if (!views.length) return;
  history.replaceState(null, "", linkTo("explore", { ...line, at: step }));
  show(step);
}

/** @param {number} step */
function show(step) {
  at = step;
  const view = views[at];
  stage.onPick = pick;
  stage.draw(view, { legal: view.legal });
  stepper.show(at, line.moves.length);
  showCounts(view);
  showLine(views[line.moves.length], at, go);
  showValues([], pick);
  forgetCopy();
  enable(find("#play-on"), Boolean(view.turn));
  enable(find("#review"), line.moves.length > 0);
  stage.hop.feel("thinking");
  stage.run(weigh);
}

/** @param {AbortSignal} signal */
async function weigh(signal) {
  const view = views[at];
  const { values, text } = await stage.ask("values", soFar(), signal);
  stage.draw(view, { legal: view.legal, values: onSquares(values) });
  showValues(values, pick);
  stage.hop.say(text, view.turn ? "teaching" : "happy", `${view.last?.text ?? ""} ${text}`);
}

/** @param {string} square */
function pick(square) {
  const view = views[at];
  if (!view) return;
  if (square === line.moves[at]) go(at + 1);
  else if (square in view.legal)
    change({ ...line, moves: [...view.moves, square], at: undefined }, at < line.moves.length);
  else {
    stage.run(async (signal) => {
      const [{ text }] = await Promise.all([stage.ask("legality", soFar(), signal, { square }), weigh(signal)]);
      stage.hop.say(text, "puzzled");
    });
  }
}

/**
 * @param {string} selector
 * @param {(view: import("../api.js").GameView) => void} action Not called while the line is awaited.
 */
function onPress(selector, action) {
  find(selector).addEventListener("click", () => views[at] && action(views[at]));
}

onPress("#set-up", (view) =>
  edit(stage, view, (start) => (start ? change({ ...FRESH, start, scoring: line.scoring }, true) : show(at))),
);
onPress("#copy-line", () => {
  const start = line.start === "diagonal" && line.moves.length ? "" : views[0].position;
  copy(`${start} ${line.moves.join("")}`.trim(), "Line");
});
onPress("#share", () => copy(linkTo("explore", { ...line, at }), "Link"));
onPress("#play-on", ({ turn }) => turn && playOn(soFar(), other(turn)));
onPress("#review", () => line.moves.length && location.assign(linkTo("review", { ...line, at: undefined })));
scoring.addEventListener("change", () => change({ ...line, at, scoring: scoring.value }, false));
addEventListener("hashchange", open);
document.addEventListener("lookchange", () => find("#editor").hidden && open());
open();
