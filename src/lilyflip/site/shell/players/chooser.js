/** The list from which a player picks themselves, and the masthead's animal, once there is a name or a choice. */

import { closeOnTapOutside, findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { drawButtons, make } from "../../parts/elements.js";
import { attempt } from "../storage/storage.js";
import { pause } from "../tasks.js";
import { text } from "../words.js";
import { editPlayer } from "./editor.js";
import { allPlayers, currentId, currentPlayer, isOutOfDate, isSwitching, nameOf, switchTo } from "./roster.js";

const ASKED = "lilyflip-asked-who";
const WATCH_MS = 100;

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
  button.hidden = !player.name && allPlayers().length < 2;
  button.title = label;
  button.setAttribute("aria-label", label);
}

const dialog = findDialog("#players");

function listPlayers() {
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
}

/**
 * On a shared device, waits until the player has said who they are. Choosing another loads the page again as theirs.
 * @param {string} occasion It is asked once for each.
 * @param {AbortSignal} signal
 */
export async function askWho(occasion, signal) {
  if (allPlayers().length < 2 || attempt(() => sessionStorage.getItem(ASKED)) === occasion) return;
  attempt(() => sessionStorage.setItem(ASKED, occasion));
  listPlayers();
  // The list may hand over to the dialog that adds a player.
  while (document.querySelector("dialog[open]") || isSwitching || isOutOfDate()) await pause(WATCH_MS, signal);
}

export function offerPlayers() {
  closeOnTapOutside(dialog);
  find("#open-players").addEventListener("click", listPlayers);
  find("#choose-player").addEventListener("click", () => {
    findDialog("#menu").close();
    listPlayers();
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
