/** Takes this device to the game that the teacher has paired its player in. */

import { keepSeat, seatIn } from "../../pages/room/seat.js";
import { fragment } from "../address.js";
import { note } from "../history/consult.js";
import { currentGame, OPEN_ROOM } from "../history/games.js";
import { navigate } from "../navigation.js";
import { dismiss, notify } from "../notices.js";
import { currentId } from "../players/roster.js";
import { keysOf, local } from "../storage/storage.js";
import { shownPage } from "../visit.js";
import { text } from "../words.js";
import { offerLink } from "./links.js";

/** @typedef {import("service").Summons} Summons */

const FOLLOWED = `${keysOf(currentId).history}summons`;
const WAY_BACK = "summons";

/** For a browser that stores nothing, which would otherwise never let the player leave. */
let followed = "";
let isGoing = false;

/**
 * It goes there once. From then on a notice shows the way back, until the game is over.
 * @param {Summons | null} summons
 */
export async function follow(summons) {
  if (!summons) return dismiss(WAY_BACK);
  takeSeat(summons);
  if (isGoing || document.hidden || isAskingWho()) return;
  if (isAt(summons)) return arrive(summons);
  if ([followed, local.get(FOLLOWED)].includes(summons.id)) return showWayBack(summons);
  await go(summons);
}

/** Whoever holds the device may not be its current player. */
const isAskingWho = () =>
  [null, "join", "class"].includes(shownPage()) || document.querySelector("#players[open], #player-editor[open]");

/** @param {Summons} summons */
const isAt = ({ room, game }) =>
  room ? shownPage() === "room" && fragment().get("id") === room : shownPage() === "" && currentGame() === game;

/** @param {Summons} summons */
function takeSeat({ room, role, token }) {
  if (!room || !role || !token || seatIn(room)?.token === token) return;
  keepSeat(room, { token, role });
  document.dispatchEvent(new CustomEvent("seatchange", { detail: room }));
}

/** @param {Summons} summons */
async function go(summons) {
  const { address, game, level, teach } = summons;
  if (game) {
    // A game that has been begun already stays as it is.
    note({ kind: "begin", game, level, in_class: true, teach, leaving: currentGame() });
    local.remove(OPEN_ROOM);
  }
  isGoing = true;
  await navigate(address).finally(() => (isGoing = false));
  if (shownPage() !== (game ? "" : "room")) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  arrive(summons);
}

/** @param {Summons} summons */
function arrive({ id }) {
  dismiss(WAY_BACK);
  if (![followed, local.get(FOLLOWED)].includes(id)) notify(text("pages/shared.summons"), { brief: true });
  followed = id;
  local.set(FOLLOWED, id);
}

/** @param {Summons} summons */
function showWayBack(summons) {
  const link = offerLink(WAY_BACK, text("pages/shared.summons.back"), summons.address);
  link.onclick = (click) => {
    click.preventDefault();
    go(summons);
  };
}
