/** A class's device changes hands, so after a while with no tap it asks who is playing. */

import { find } from "../../parts/dom.js";
import { make } from "../../parts/elements.js";
import { currentId, currentPlayer } from "../players/roster.js";
import { local } from "../storage/storage.js";
import { shownPage } from "../visit.js";
import { text } from "../words.js";
import { groupOf, knownGroups } from "./known.js";
import { isFreePlace } from "./members.js";

const USED = "lilyflip-used";
// Longer than a teacher talks, and shorter than the time until another class has the device.
const IDLE_MS = 40 * 60 * 1000;
const UNASKED = ["join", "class", "worksheet"];

/** The class that whoever has this device most likely belongs to. */
function ownClass() {
  const group = groupOf(currentId);
  if (group) return group.kind === "class" ? group : undefined;
  const groups = knownGroups();
  return groups.every(({ kind }) => kind === "class") ? groups.find(({ role }) => role === "member") : undefined;
}

/** Whether the pupil may have left. */
export function isAway() {
  if (!ownClass()) return false;
  return groupOf(currentId) ? Math.abs(Date.now() - Number(local.get(USED))) > IDLE_MS : isFreePlace(currentPlayer());
}

export const noteAnswer = () => local.set(USED, String(Date.now()));

/** @returns {Promise<void>} Settles only if the page stays. */
export async function askPupil() {
  if (!isAway() || UNASKED.includes(shownPage() ?? "join")) return;
  const next = `${shownPage() || "./"}${location.hash}`;
  const address = `join#${new URLSearchParams({ group: ownClass()?.id ?? "", next })}`;
  if (!(await canShow(address))) return;
  location.replace(address);
  await new Promise(() => {});
}

for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => groupOf(currentId) && !isAway() && noteAnswer(), true);

const group = knownGroups().find(({ kind, role }) => kind === "class" && role === "member");
if (group) {
  const link = make("a", "button primary", text("pages/shared.group.whole-class"));
  link.setAttribute("href", `join#group=${ownClass()?.id ?? group.id}`);
  find("#add-player").before(link);
  find("#add-player").hidden = Boolean(ownClass());
}
