/** Starts the game page, and connects its controls to the table. */

import { find } from "../dom.js";
import { currentGame, save } from "../games.js";
import { chooseGame } from "./setup.js";
import { Table } from "./table.js";

const table = new Table();
/** @type {HTMLSelectElement} */
const level = find("#level");

find("#teach").addEventListener("click", () => table.teach());
find("#undo").addEventListener("click", () => table.undo());
find("#new-game").addEventListener("click", () =>
  chooseGame(table.game, (game) => {
    save(game);
    table.open(game);
  }),
);
level.addEventListener("change", () => table.setLevel(level.value));
document.addEventListener("lookchange", () => table.refresh());

table.open(currentGame() ?? table.game);
