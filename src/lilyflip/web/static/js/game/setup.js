/** The New game dialog, which is also the way back to an unfinished game. */

import { find } from "../dom.js";
import { newGame, savedGames } from "../games.js";

/** @typedef {import("../games.js").SavedGame} SavedGame */

/** @type {HTMLDialogElement} */
const dialog = find("#setup");
/** @type {HTMLFormElement} */
const form = find("form", dialog);
/** @type {HTMLSelectElement} */
const earlier = find("#earlier-games");

/** @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));
/** @param {SavedGame} game */
const isUnderWay = (game) => game.moves.length > 0 && !game.finished;

function offerSides() {
  find("[name=sides]", form).toggleAttribute("disabled", choice("players").value === "two");
}

form.addEventListener("change", offerSides);
find("#cancel").addEventListener("click", () => dialog.close());

/**
 * Opens the dialog, set to the choices of the game on the board.
 * @param {SavedGame} current
 * @param {(game: SavedGame) => void} onChoose Not called if the player cancels.
 */
export function chooseGame(current, onChoose) {
  choice("players").value = current.hop ? "hop" : "two";
  choice("side").value = current.hop === "black" ? "white" : "black";
  choice("start").value = current.start === "victorian" ? "victorian" : "diagonal";
  choice("scoring").value = current.scoring;
  offerSides();
  find("#unfinished").hidden = !isUnderWay(current);

  const others = savedGames().filter((game) => game.id !== current.id && isUnderWay(game));
  earlier.replaceChildren(...others.map((game) => new Option(summary(game))));
  find("#earlier").hidden = others.length === 0;
  find("#resume").onclick = () => {
    dialog.close();
    onChoose(others[earlier.selectedIndex]);
  };

  form.onsubmit = () => {
    const hop = choice("side").value === "black" ? "white" : "black";
    const game = newGame({
      start: choice("start").value,
      scoring: choice("scoring").value,
      hop: choice("players").value === "hop" ? hop : null,
      level: current.level,
    });
    // A game with no moves has nothing to keep, so its record is reused.
    onChoose(current.moves.length ? game : { ...game, id: current.id, saved: current.saved });
  };
  dialog.showModal();
}

/** @param {SavedGame} game */
function summary({ hop, moves, saved }) {
  const when = new Date(saved).toLocaleString([], {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return `${hop ? "With Hop" : "2 players"}, move ${moves.length + 1}, ${when}`;
}
