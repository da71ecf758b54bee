/** Starts the game page, and connects its controls to the actions. */

import { find } from "../../parts/dom.js";
import { beginGame, currentGame, isName } from "../../shell/history/games.js";
import { notify } from "../../shell/notices.js";
import { isOn, setOn } from "../../shell/storage/settings.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { thinkAhead } from "./ahead.js";
import { bringAids, showAids } from "./aids.js";
import { noteTime, runClock } from "./clock.js";
import { askForHelp, backToGame, beginWhatIf, reword, step } from "./coaching.js";
import { offerFirstLesson } from "./first-lesson.js";
import { awaitFlag, catchUp, checkForNews, keepMove, NEWS, open, pick, setLevel, undo } from "./playing.js";
import { board, render } from "./render.js";
import { chooseGame } from "./setup.js";
import { state } from "./state.js";

/** @type {HTMLSelectElement} */
const level = find("#level");
/** @type {HTMLInputElement} */
const warnMe = find("#warn-me");

function openWanted() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [wanted, wantedLevel] = [fields.get("game"), fields.get("level")];
  // Left in the address, these would act again on a reload.
  if (wanted !== null || wantedLevel !== null) history.replaceState(null, "", "./");
  if (wantedLevel !== null) return begin({ level: /^\w+$/.test(wantedLevel) ? wantedLevel : null, same_side: true });
  const sayMissing = () => wanted !== null && notify(text("pages/game.no-such-game"));
  if (wanted === null || isName(wanted)) return open(wanted ?? currentGame(), sayMissing);
  sayMissing();
  open(currentGame());
}

/** @param {object} setup */
const begin = (setup) => open(beginGame(setup));

const buttons = {
  teach: () => askForHelp("move"),
  nudge: () => askForHelp("nudge"),
  "show-why": () => step(1),
  undo,
  "new-game": () => chooseGame(state.game, state.level, begin),
  "why-not": beginWhatIf,
  "step-back": () => step(-1),
  "step-on": () => step(1),
  "my-board": backToGame,
  "take-back": undo,
  keep: keepMove,
};
for (const [id, action] of Object.entries(buttons)) find(`#${id}`).addEventListener("click", action);
board.onPick = pick;
level.addEventListener("change", () => setLevel(level.value));
warnMe.addEventListener("change", () => {
  setOn("warn", warnMe.checked);
  // Switched off, it must not go away.
  bringAids();
});
// In a dialog, Escape only closes it.
listen(document, "keydown", ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && backToGame());
listen(document, "lookchange", () => {
  reword();
  catchUp();
  render();
});
// A page that was still opening has read the fragment already, and taken it away.
listen(window, "hashchange", () => location.hash && openWanted());
listen(document, "visibilitychange", checkForNews);
listen(document, "historychange", checkForNews);
listen(document, "visibilitychange", thinkAhead);
listen(window, "storage", ({ key, newValue }) => key === NEWS && newValue?.startsWith(state.game.id) && checkForNews());

listen(document, "visibilitychange", noteTime);
listen(window, "leave", noteTime);
listen(window, "online", thinkAhead);

export function onVisit() {
  warnMe.checked = isOn("warn");
  showAids();
  offerFirstLesson();
  runClock(awaitFlag);
  openWanted();
}
