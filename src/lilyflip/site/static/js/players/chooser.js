/** The masthead's animal, and the list behind it from which a player picks themselves. */

import { find } from "../dom.js";
import { closeOnTapOutside, findDialog } from "../parts/dialogs.js";
import { drawButtons, make } from "../parts/elements.js";
import { text } from "../words.js";
import { editPlayer } from "./editor.js";
import { allPlayers, currentId, currentPlayer, nameOf, switchTo } from "./roster.js";

/** @param {{animal: string}} player */
export function animalOf({ animal }) {
  const picture = make("span", "animal");
  picture.dataset.animal = animal;
  return picture;
}

function showPlayer() {
  const [button, player] = [find("#open-players"), currentPlayer()];
  const label = text("pages/shared.players.current", { name: nameOf(player) });
  button.replaceChildren(animalOf(player), make("bdi", "", player.name));
  button.title = label;
  button.setAttribute("aria-label", label);
}

export function offerPlayers() {
  const dialog = findDialog("#players");
  closeOnTapOutside(dialog);
  find("#open-players").addEventListener("click", () => {
    const choices = allPlayers().map((player) => ({
      label: [animalOf(player), make("bdi", "", nameOf(player))],
      run: () => (player.id === currentId ? dialog.close() : switchTo(player.id)),
      current: player.id === currentId,
    }));
    drawButtons(find(".tiles", dialog), "choice", choices);
    // Someone with no name is more likely to want one than to be somebody new.
    find("#rename").classList.toggle("primary", !currentPlayer().name);
    find("#add-player").classList.toggle("primary", Boolean(currentPlayer().name));
    dialog.showModal();
    find("[aria-current]", dialog).focus();
  });
  find("#add-player").addEventListener("click", () => {
    dialog.close();
    editPlayer(null, ({ id }) => id !== currentId && switchTo(id));
  });
  find("#rename").addEventListener("click", () => {
    dialog.close();
    editPlayer(currentPlayer());
  });
  document.addEventListener("playerschange", showPlayer);
  addEventListener("storage", showPlayer);
  addEventListener("pageshow", showPlayer);
  showPlayer();
}
