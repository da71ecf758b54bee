/** The dialog with the link by which set work goes home. */

import { copy, drawCopied } from "../../parts/copy.js";
import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { drawQrCode } from "../../parts/qr-code.js";
import { local } from "../../shell/storage/storage.js";
import { top } from "../../shell/words.js";
import { askClass } from "./state.js";

const HOME_SITE = "lilyflip-home-site";

const dialog = findDialog("#home-link");
const field = /** @type {HTMLInputElement} */ (find("#home-site"));
let work = "";
/** @type {Promise<import("service").HomeLink | null> | null} */
let latest = null;

/** @param {import("service").WorkColumn} chosen */
export function showHomeLink({ id, title }) {
  work = id;
  find("#home-title").textContent = title;
  field.value = local.get(HOME_SITE) ?? "";
  draw(null);
  dialog.showModal();
  load();
}

async function load() {
  const [site, alert] = [field.value.trim(), find("[role=alert]", dialog)];
  alert.textContent = "";
  const own = askClass(`/work/${work}/link`, { body: { site: site || top } }, (words) => alert.replaceChildren(words));
  latest = own;
  const answer = await own;
  if (latest !== own) return;
  if (answer) local.set(HOME_SITE, site);
  draw(answer);
}

/** @param {import("service").HomeLink | null} answer */
function draw(answer) {
  drawQrCode(find("#home-code"), answer?.invitation ?? null);
  find("#home-anywhere").hidden = !answer?.works_at_home;
  find("#home-school").hidden = answer?.works_at_home !== false;
  drawCopied(null);
  Object.assign(find("#copied"), { hidden: !answer, value: answer?.invitation.link ?? "" });
}

find("form", dialog).addEventListener("submit", (event) => {
  event.preventDefault();
  load();
});
// Whoever types an address and goes straight to Copy link must get the new link.
field.addEventListener("change", load);
find("#copy-home-link").addEventListener("click", async () => {
  const answer = await latest;
  if (answer) copy("link", answer.invitation.link, drawCopied);
});
