/** Asks whose history each export is to become: a new player's, or that of someone who is here. */

import { animalOf } from "../../shell/players/chooser.js";
import { allPlayers, currentId, currentPlayer, nameOf } from "../../shell/players/roster.js";
import { ask } from "../../shell/transport/api.js";
import { text } from "../../shell/words.js";
import { findDialog } from "../dialogs.js";
import { find } from "../dom.js";
import { make } from "../elements.js";
import { isVacant } from "./files.js";

/** @type {(player: Omit<import("../../shell/players/roster.js").Player, "id"> & {id?: string}) => import("service").PlayerCard} */
export const cardOf = ({ id, mark, aliases, name, animal }) => ({ id, mark, aliases, name, animal });

/**
 * @param {HTMLElement} card If its page has been left, nobody is there to choose.
 * @param {import("./files.js").Backup[]} backups
 * @param {boolean} isForOneself
 * @param {AbortSignal} signal
 * @returns {Promise<(string | null)[] | null>} A player's id for each, or null for a new one. Null if they cancel.
 */
export async function chooseDestinations(card, backups, isForOneself, signal) {
  const vacant = isForOneself && isVacant(currentPlayer()) ? currentId : null;
  const request = { exports: backups.map(({ player }) => cardOf(player)), here: allPlayers().map(cardOf), vacant };
  const suggested = await ask("history/whose", request, signal);
  if (!card.isConnected) return null;
  const selects = suggested.map((choice) => {
    const merges = allPlayers().map((each) => {
      const isMe = each.id === currentId && !each.name;
      return new Option(
        isMe ? text("pages/backup.whose.mine") : text("pages/backup.whose.merge", { name: nameOf(each) }),
        each.id,
      );
    });
    return Object.assign(make("select", "", new Option(text("pages/backup.whose.add"), ""), ...merges), {
      value: choice ?? "",
    });
  });
  const rows = backups.map(({ file, player }, index) =>
    make("label", "", animalOf(player), make("bdi", "", nameOf(player), " ", make("small", "", file)), selects[index]),
  );
  const dialog = findDialog("#destinations");
  find(".whose", dialog).replaceChildren(...rows);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue ? selects.map(({ value }) => value || null) : null;
}
