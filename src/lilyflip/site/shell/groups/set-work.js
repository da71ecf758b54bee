/** Tells a pupil of work that has reached this device, on whichever page they are. */

import { consult } from "../history/consult.js";
import { currentId } from "../players/roster.js";
import { keysOf, local } from "../storage/storage.js";
import { shownPage, thisVisit } from "../visit.js";
import { text } from "../words.js";
import { offerLink } from "./links.js";

const NEW_WORK = `${keysOf(currentId).history}new-work`;

export async function tellOfWork() {
  const [page, visit] = [shownPage(), thisVisit()];
  if (!local.get(NEW_WORK) || page === null || ["join", "class", "room"].includes(page)) return;
  const { work } = await consult("history/path", {}, new AbortController().signal);
  if (visit.aborted) return;
  local.remove(NEW_WORK);
  if (page !== "path" && work.some((each) => !each.is_done)) offerLink("work", text("pages/shared.group.work"), "path");
}
