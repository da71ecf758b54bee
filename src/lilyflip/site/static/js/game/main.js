/** Starts the game page, and connects its controls to the actions. */

import { find } from "../dom.js";
import { chooseCurrent, currentGame, newGame, save } from "../games.js";
import { offerFirstLesson } from "../lessons/offer.js";
import { notify } from "../parts/notices.js";
import { isOn, setOn } from "../settings.js";
import { recordsLoaded } from "../storage.js";
import { text } from "../words.js";
import { offerRoom } from "./asides.js";
import { runClock } from "./clock.js";
import { askForHelp, backToGame, beginWhatIf, reword, step } from "./coaching.js";
import { catchUp, keepMove, loseOnTime, open, pick, setLevel, undo } from "./playing.js";
import { board, render } from "./render.js";
import { chooseGame } from "./setup.js";
import { FIRST_SETUP, state } from "./state.js";

await recordsLoaded;

/** @type {HTMLSelectElement} */
const level = find("#level");
/** @type {HTMLInputElement} */
const warnMe = find("#warn-me");

const levels = Array.from(level.options, (option) => option.value);

function openWanted() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [wanted, wantedLevel] = [fields.get("game"), fields.get("level")];
  if (wanted !== null && !chooseCurrent(wanted)) notify(text("pages/game.no-such-game"));
  // Left in the address, these would act again on a reload.
  if (wanted !== null || wantedLevel !== null) history.replaceState(null, "", "./");
  const game = currentGame() ?? state.game;
  if (wantedLevel === null) return open(game, levels);
  const chosen = levels.includes(wantedLevel) ? wantedLevel : game.level;
  begin(newGame({ ...FIRST_SETUP, hop: game.hop ?? FIRST_SETUP.hop, level: chosen }));
}

/** @param {import("../games.js").SavedGame} game */
function begin(game) {
  save(game);
  open(game, levels);
}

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
warnMe.addEventListener("change", () => setOn("warn", warnMe.checked));
document.addEventListener("keydown", ({ key }) => key === "Escape" && backToGame());
document.addEventListener("lookchange", () => {
  reword();
  catchUp();
  render();
});
addEventListener("hashchange", openWanted);
// A game with a friend may have been played meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && offerRoom());

warnMe.checked = isOn("warn");
offerFirstLesson();
runClock(loseOnTime);
openWanted();
