/** The pupils' QR code and short code, and the screen that shows them to the class and nothing else. */

import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { make } from "../../parts/elements.js";
import { drawQrCode } from "../../parts/qr-code.js";
import { fragment, replaceAddress } from "../../shell/address.js";
import { top } from "../../shell/words.js";
import { drawCover } from "./cover.js";
import { askClass, state } from "./state.js";

// A code is replaced well before it expires, so that a child who has begun to type it can finish.
const RENEWAL_MS_A_MINUTE = 20_000;
const SHOWN = "projector";

const dialog = findDialog("#projection");
/** What has been asked for: the link with this stamp, and a code that serves until this time. */
let asked = { stamp: "", until: 0 };
// A failure is the table's to report, and each table brings another try.
const quietly = () => {};

export function resetJoining() {
  asked = { stamp: "", until: 0 };
  if (!state.group) for (const picture of ["#small-code", "#large-code"]) drawQrCode(find(picture), null);
  find("#by-hand").hidden = true;
}

/** @param {import("service").ClassTable} table */
export function drawJoining({ link_stamp: stamp }) {
  // A reload in front of the class must not show them the table.
  if (fragment().has(SHOWN) && !dialog.open && asked.stamp === "") {
    drawCover(true);
    dialog.showModal();
  }
  if (stamp !== asked.stamp || (dialog.open && Date.now() > asked.until)) renew(stamp);
}

/** @param {string} stamp */
async function renew(stamp) {
  const own = { stamp, until: Infinity };
  asked = own;
  /** @type {[import("service").Invitation | null, import("service").ShortCode | null]} */
  const [invitation, code] = await Promise.all([
    askClass("/invitation", { body: { page: `${top}join` } }, quietly),
    dialog.open ? askClass("/codes", { body: {} }, quietly) : null,
  ]);
  if (asked !== own) return;
  own.until = code ? Date.now() + code.minutes * RENEWAL_MS_A_MINUTE : 0;
  find("#by-hand").hidden = !(code && invitation?.reachable);
  if (!invitation) return resetJoining();
  for (const picture of ["#small-code", "#large-code"]) drawQrCode(find(picture), invitation);
  for (const part of document.querySelectorAll(".if-reachable, .if-unreachable"))
    part.toggleAttribute("hidden", part.matches(".if-reachable") !== invitation.reachable);
  const address = invitation.link.split("#")[0].replace("http://", "");
  find("#join-address").replaceChildren(...address.split(/(?=\/\w)/).flatMap((part) => [part, make("wbr", "")]));
  find("#short-code").textContent = code ? `${code.code.slice(0, 4)} ${code.code.slice(4)}` : "";
}

find("#project").addEventListener("click", () => {
  replaceAddress(`#group=${state.group?.id}&${SHOWN}=1`);
  find("#by-hand").hidden = true;
  dialog.showModal();
  if (state.table) renew(state.table.link_stamp);
});
dialog.addEventListener("close", () => {
  if (state.table && !state.signal.aborted && !dialog.open) replaceAddress(`#group=${state.group?.id}`);
});
