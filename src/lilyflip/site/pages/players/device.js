/** The dialog with the link that brings another device into the household. */

import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { drawQrCode } from "../../parts/qr-code.js";
import { askGroup, GroupRefusal } from "../../shell/groups/connection.js";
import { knownGroups } from "../../shell/groups/known.js";
import { notify } from "../../shell/notices.js";
import { Tasks, Unavailable } from "../../shell/tasks.js";
import { text, top } from "../../shell/words.js";

const tasks = new Tasks();

/**
 * @param {import("../../shell/groups/known.js").Group} household
 * @param {boolean} isReplaced Whether the devices that have the link so far are shut out.
 */
function invite(household, isReplaced) {
  tasks.run(async (signal) => {
    const dialog = findDialog("#device");
    try {
      if (isReplaced) await askGroup(household, "/tokens", { body: {}, signal });
      const body = { page: new URL(`${top}join`, location.href).href };
      const invitation = await askGroup(household, "/invitation", { body, signal });
      const { link, reachable } = invitation;
      drawQrCode(find("svg", dialog), invitation);
      Object.assign(find("input", dialog), { value: link });
      find("#device-ready").hidden = !reachable;
      find("#device-unreachable").hidden = reachable;
      find("#device-report").textContent = isReplaced ? text("pages/players.device.replaced") : "";
      if (!dialog.open) dialog.showModal();
    } catch (error) {
      if (!(error instanceof GroupRefusal || error instanceof Unavailable)) throw error;
      dialog.close();
      const cause = error.message;
      notify(cause ? text("pages/shared.server.refused", { cause }) : text("pages/shared.network.no-page"), {
        brief: true,
      });
    }
  });
}

export function offerDevice() {
  const household = knownGroups().find(({ kind, role }) => kind === "household" && role === "teacher");
  if (!household) return;
  Object.assign(find("#add-device"), { hidden: false, onclick: () => invite(household, false) });
  find("#shut-out").onclick = () => invite(household, true);
}
