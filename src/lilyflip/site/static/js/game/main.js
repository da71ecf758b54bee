/** Starts the game page, and connects its controls to the actions. */

import { find } from "../dom.js";
import { chooseCurrent, currentGame, save } from "../games.js";
import { offerFirstLesson } from "../lessons/offer.js";
import { notify } from "../parts/notices.js";
import { text } from "../words.js";
import { askForHelp, backToGame, beginWhatIf, reword, step } from "./coaching.js";
import { catchUp, isWarning, keepMove, open, pick, setLevel, setWarning, undo } from "./playing.js";
import { board, render } from "./render.js";
import { chooseGame } from "./setup.js";
import { state } from "./state.js";

/** @type {HTMLSelectElement} */
const level = find("#level");
/** @type {HTMLInputElement} */
const warnMe = find("#warn-me");

function openWanted() {
  const wanted = new URLSearchParams(location.hash.slice(1)).get("game");
  if (wanted !== null) {
    if (!chooseCurrent(wanted)) notify(text("pages/game.no-such-game"));
    // Left in the address, the name would bring this game back on a reload after New game.
    history.replaceState(null, "", "./");
  }
  open(
    currentGame() ?? state.game,
    Array.from(level.options, (option) => option.value),
  );
}

function offerNewGame() {
  chooseGame(state.game, state.level, (game) => {
    save(game);
    open(game);
  });
}

const buttons = {
  teach: () => askForHelp("move"),
  nudge: () => askForHelp("nudge"),
  "show-why": () => step(1),
  undo,
  "new-game": offerNewGame,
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
warnMe.addEventListener("change", () => setWarning(warnMe.checked));
document.addEventListener("keydown", ({ key }) => key === "Escape" && backToGame());
document.addEventListener("lookchange", () => {
  reword();
  catchUp();
  render();
});
addEventListener("hashchange", openWanted);

warnMe.checked = isWarning();
offerFirstLesson();
openWanted();
