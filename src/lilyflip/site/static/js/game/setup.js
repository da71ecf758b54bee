/** The New game dialog. */

import { find } from "../dom.js";
import { isPlayed, newGame } from "../games.js";

/** @typedef {import("../games.js").SavedGame} SavedGame */

/** @type {HTMLDialogElement} */
const dialog = find("#setup");
/** @type {HTMLFormElement} */
const form = find("form", dialog);

/** @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

function offerSides() {
  find("[name=sides]", form).toggleAttribute("disabled", choice("players").value === "two");
}

form.addEventListener("change", offerSides);
find("#cancel").addEventListener("click", () => dialog.close());

/**
 * Opens the dialog, set to the choices of the game on the board.
 * @param {SavedGame} current
 * @param {string} level
 * @param {(game: SavedGame) => void} onChoose Not called if the player cancels.
 */
export function chooseGame(current, level, onChoose) {
  choice("players").value = current.hop ? "hop" : "two";
  choice("side").value = current.hop === "black" ? "white" : "black";
  choice("start").value = current.start === "victorian" ? "victorian" : "diagonal";
  choice("scoring").value = current.scoring;
  offerSides();
  find("#unfinished").hidden = current.finished || !isPlayed(current);

  form.onsubmit = () => {
    const hop = choice("side").value === "black" ? "white" : "black";
    const game = newGame({
      start: choice("start").value,
      scoring: choice("scoring").value === "tournament" ? "tournament" : "discs",
      hop: choice("players").value === "hop" ? hop : null,
      level,
    });
    onChoose(game);
  };
  dialog.showModal();
}
