/** The dialog in which a player gets a name and an animal. */

import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { askToPersist } from "../storage/safety.js";
import { GROUP, local, MEMBER } from "../storage/storage.js";
import { text } from "../words.js";
import { ANIMALS, addPlayer, allPlayers, keepPlayer, nameOf, playerNamed, tidy } from "./roster.js";

/** @typedef {import("./roster.js").Player} Player */

const dialog = findDialog("#player-editor");
/** @type {HTMLFormElement} */
const form = find("form", dialog);
/** @type {HTMLInputElement} */
const field = find("#player-name");
const animals = /** @type {RadioNodeList} */ (form.elements.namedItem("animal"));

/** One of those that the fewest players have. */
function freeAnimal() {
  const taken = allPlayers().map(({ animal }) => animal);
  const count = (/** @type {string} */ animal) => taken.filter((each) => each === animal).length;
  return ANIMALS.reduce((rarest, animal) => (count(animal) < count(rarest) ? animal : rarest));
}

/** @param {string} words */
function complain(words) {
  find("#name-problem").textContent = words;
  field.focus();
}

/**
 * @param {Player | null} player Null adds one.
 * @param {(player: Player) => unknown} [onKept]
 */
export function editPlayer(player, onKept) {
  find("h2", dialog).textContent = text(player ? "pages/shared.editor.change" : "pages/shared.players.add");
  field.value = player?.name ?? "";
  // In a class, names are the teacher's to change.
  const group = player && local.read(GROUP + local.read(MEMBER + player.id)?.group);
  field.readOnly = group?.kind === "class" && group.role === "member";
  animals.value = player?.animal ?? freeAnimal();
  form.onsubmit = (event) => {
    event.preventDefault();
    const details = { name: tidy(field.value), animal: animals.value };
    const namesake = playerNamed(details.name);
    if (!details.name) return complain(text("pages/shared.editor.no-name"));
    if (namesake && namesake.id !== player?.id)
      return complain(text("pages/shared.editor.taken", { name: nameOf(namesake) }));
    const kept = player ? keepPlayer({ ...player, ...details }) : addPlayer({ mark: "", aliases: [], ...details });
    if (!kept) return complain(text("pages/shared.editor.cannot-save"));
    askToPersist();
    dialog.close();
    onKept?.(kept);
  };
  dialog.showModal();
  complain("");
}
