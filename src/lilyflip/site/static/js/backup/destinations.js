/** Asks whose records each export is to become: a new player's, or those of someone who is here. */

import { find } from "../dom.js";
import { findDialog } from "../parts/dialogs.js";
import { make } from "../parts/elements.js";
import { animalOf } from "../players/chooser.js";
import {
  addPlayer,
  allPlayers,
  currentId,
  keepPlayer,
  LONGEST_NAME,
  nameOf,
  playerNamed,
  playerWith,
} from "../players/roster.js";
import { text } from "../words.js";

/** @typedef {import("./files.js").Backup} Backup */

const NEW = "";

const dialog = findDialog("#destinations");

/** @param {Backup} backup */
const ownerOf = ({ player }) => allPlayers().find(({ mark }) => mark && mark === player.mark);

/**
 * @param {Backup[]} backups
 * @returns {Promise<string[] | null>} A choice for each. Null if the player cancels.
 */
export async function chooseDestinations(backups) {
  if (backups.length === 1 && !backups[0].player.name && allPlayers().length === 1) return [currentId];
  const selects = backups.map((backup) => {
    const merges = allPlayers().map(
      (each) => new Option(text("pages/backup.whose.merge", { name: nameOf(each) }), each.id),
    );
    const select = make("select", "", new Option(text("pages/backup.whose.add"), NEW), ...merges);
    // Two children may share a name, so only the mark is trusted.
    select.value = ownerOf(backup)?.id ?? NEW;
    return select;
  });
  const rows = backups.map(({ file, player, records }, index) => {
    const count = Object.keys(records).filter((name) => name.startsWith("game:")).length;
    const contents = make("small", "", text("pages/backup.whose.contents", { count, file }));
    return make("label", "", animalOf(player), make("bdi", "", nameOf(player), " ", contents), selects[index]);
  });
  find(".whose", dialog).replaceChildren(...rows);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue ? selects.map(({ value }) => value) : null;
}

/**
 * The player that a choice stands for, added if need be.
 * @param {Backup} backup
 * @param {string} choice
 * @param {import("../players/roster.js").Player[]} added By this import. Two files of one new player add them once.
 * @returns {string | undefined} Their id, unless there was no room.
 */
export function playerFor(backup, choice, added) {
  const { mark, name, animal } = backup.player;
  const owner = ownerOf(backup);
  if (choice !== NEW) {
    const here = playerWith(choice);
    if (name && !here.name && !playerNamed(name)) keepPlayer({ ...here, name, animal, mark: owner ? here.mark : mark });
    return choice;
  }
  if (owner && added.some(({ id }) => id === owner.id)) return owner.id;
  const player = addPlayer({ mark: owner ? "" : mark, name: freeName(name), animal });
  if (player) added.push(player);
  return player?.id;
}

/** @param {string} name */
function freeName(name) {
  const stem = [...name].slice(0, LONGEST_NAME - 4).join("");
  let free = name;
  for (let number = 2; !free || playerNamed(free); number++) {
    free = name ? `${stem} ${number}` : text("pages/backup.whose.numbered", { number });
  }
  return free;
}
