/** Starts the game page, and connects its controls to the table. */

import { find } from "../dom.js";
import { currentGame, save } from "../games.js";
import { offerFirstLesson } from "../lessons/offer.js";
import { settings } from "../settings.js";
import { chooseGame } from "./setup.js";
import { Table } from "./table.js";

const table = new Table();
/** @type {HTMLSelectElement} */
const level = find("#level");
/** @type {HTMLInputElement} */
const warnMe = find("#warn-me");

find("#teach").addEventListener("click", () => table.teach());
find("#undo").addEventListener("click", () => table.undo());
find("#new-game").addEventListener("click", () =>
  chooseGame(table.game, (game) => {
    save(game);
    table.open(game);
  }),
);
find("#why-not").addEventListener("click", () => table.whyNot());
find("#step-back").addEventListener("click", () => table.whatIf?.step(-1));
find("#step-on").addEventListener("click", () => table.whatIf?.step(1));
find("#my-board").addEventListener("click", () => table.showHint());
find("#take-back").addEventListener("click", () => table.undo());
find("#keep").addEventListener("click", () => table.refresh());
document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && table.whatIf) table.showHint();
});
warnMe.addEventListener("change", () => {
  table.warnMe = warnMe.checked;
  settings.write("warn", { on: warnMe.checked });
});
level.addEventListener("change", () => table.setLevel(level.value));
document.addEventListener("lookchange", () => table.refresh());

table.warnMe = warnMe.checked = settings.read("warn")?.on ?? false;

offerFirstLesson();

const wanted = new URLSearchParams(location.hash.slice(1)).get("game");
// Left in the address, the name would bring this game back on a reload after New game.
if (wanted) history.replaceState(null, "", "./");
table.open(currentGame(wanted) ?? table.game);
