/** The dialog with a room's link and its QR code. */

import { copy, drawCopied } from "../../parts/copy.js";
import { closeOnTapOutside, findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { drawQrCode } from "../../parts/qr-code.js";
import { Tasks } from "../../shell/tasks.js";
import { text, top } from "../../shell/words.js";
import { askRoom, RoomRefusal } from "./connection.js";
import { hasFreeSeat } from "./state.js";

const dialog = findDialog("#invitation");
const tasks = new Tasks();
closeOnTapOutside(dialog);

/** @param {import("service").RoomView} room */
export function invite(room) {
  const query = { page: `${top}room#id=${room.id}` };
  tasks.run(async (signal) => {
    try {
      show(await askRoom(`/${room.id}/invitation`, signal, { query }), hasFreeSeat(room));
    } catch (error) {
      // The room has gone, which the page itself reports.
      if (!(error instanceof RoomRefusal)) throw error;
    }
  });
}

export function closeInvitation() {
  tasks.stop();
  dialog.close();
}

/** @type {(invitation: import("service").Invitation, isSeatFree: boolean) => void} */
function show(invitation, isSeatFree) {
  const { link, reachable } = invitation;
  drawQrCode(find("#code"), invitation);
  find("#unreachable").hidden = reachable;
  find("#invited").hidden = !reachable;
  find("#invited").textContent = text(isSeatFree ? "pages/room.invite.player" : "pages/room.invite.watcher");
  drawCopied(null);
  Object.assign(find("#copied"), { hidden: false, value: link });
  find("#copy-link").onclick = () => copy("link", link, drawCopied);
  if (!dialog.open) dialog.showModal();
}
