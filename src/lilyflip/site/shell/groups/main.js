/** Keeps this device's copy of its groups up to date. It is loaded only in a browser that has a group's token. */

import { LAST_IMPORT, lastImport, upgraded } from "../history/consult.js";
import { currentId, playerWith } from "../players/roster.js";
import { local } from "../storage/storage.js";
import { Refusal, Unavailable } from "../tasks.js";
import { shownPage } from "../visit.js";
import { askPupil, isAway } from "./asking.js";
import { GroupRefusal } from "./connection.js";
import { exchange, hasUnsent } from "./exchange.js";
import { groupOf, knownGroups, membershipOf, playersIn } from "./known.js";
import { followRoster, hasRosterNews } from "./members.js";
import { showSafety } from "./safety.js";
import { tellOfWork } from "./set-work.js";
import { follow } from "./summons.js";

/** @typedef {import("./known.js").Group} Group */

// A pupil must soon hear of set work and of a pairing.
const BEAT_MS = { class: 3000, household: 10_000 };
// A move and Hop's reply often go together.
const SOON_MS = 400;
const START_MS = 2000;

/** @type {Map<string, string>} The stamp of each group's list of players, as last read. */
const rosters = new Map();
/** @type {Promise<void>} */
let queue = Promise.resolve();
/** @type {number | undefined} */
let timer;
let [isStarted, isSoon] = [false, false];

const hasNews = (/** @type {Group} */ group) => hasRosterNews(group) || playersIn(group.id).some(hasUnsent);

/** @param {Group} group */
async function catchUpWith(group) {
  const isHome = group.kind === "household";
  if (!isHome && !playersIn(group.id).length) return;
  const isDue = !rosters.has(group.id) || hasRosterNews(group) || (isHome && !hasNews(group));
  const view = isDue ? await followRoster(group) : null;
  if (view) rosters.set(group.id, view.stamp);
  const players = playersIn(group.id).sort((a, b) => Number(b === currentId) - Number(a === currentId));
  for (const player of players) {
    const isBehind = isHome && view && view.stamps[playerWith(player).mark] !== membershipOf(player)?.stamp;
    if (player !== currentId && !isBehind && !hasUnsent(player)) continue;
    await upgraded(player);
    // A page that is closing may be the one on which someone else has just tapped their name.
    const isHere = player === currentId && ![null, "join"].includes(shownPage()) && !document.hidden && !isAway();
    const { roster, summons } = await exchange(group, player, isHere);
    if (roster !== rosters.get(group.id)) rosters.delete(group.id);
    if (!isHere || !isStarted) continue;
    follow(summons);
    if (!summons) await tellOfWork();
  }
}

async function catchUpOnce() {
  /** @type {Map<string, Error>} */
  const troubles = new Map();
  for (const group of lastImport() ? [] : knownGroups()) {
    try {
      await catchUpWith(group).catch((error) => {
        // The list of players says who has gone.
        if (!(error instanceof GroupRefusal && [404, 410].includes(error.status) && rosters.delete(group.id)))
          throw error;
        return catchUpWith(group);
      });
    } catch (error) {
      if (![GroupRefusal, Refusal, Unavailable].some((kind) => error instanceof kind)) reportError(error);
      if (!lastImport()) troubles.set(group.id, /** @type {Error} */ (error));
    }
  }
  const groups = knownGroups();
  // Being shut out matters even before there is anything to send.
  const isShutOut = (/** @type {Group} */ { id }) =>
    id === groupOf(currentId)?.id && troubles.get(id) instanceof GroupRefusal;
  const waiting = groups.filter((group) => hasNews(group) || isShutOut(group));
  showSafety(
    waiting.length > 0,
    waiting.flatMap(({ id }) => troubles.get(id) ?? []),
  );
  if (!troubles.size && !lastImport() && groups.some(hasNews)) soon();
}

/** @returns {Promise<void>} The server has been asked, and has answered or failed to. */
export function catchUp() {
  clearTimeout(timer);
  isSoon = false;
  queue = queue.then(catchUpOnce).finally(() => {
    if (isSoon) return;
    clearTimeout(timer);
    timer = setTimeout(beat, BEAT_MS[groupOf(currentId)?.kind ?? "household"]);
  });
  return queue;
}

function beat() {
  if (isStarted) askPupil();
  // Coming back into sight starts it again.
  if (!document.hidden || knownGroups().some(hasNews)) catchUp();
}

function soon() {
  if (isSoon || !knownGroups().some(hasNews)) return;
  showSafety(true);
  clearTimeout(timer);
  [isSoon, timer] = [true, setTimeout(catchUp, SOON_MS)];
}

addEventListener("unsent", soon);
document.addEventListener("playerschange", soon);
addEventListener("online", catchUp);
document.addEventListener("visibilitychange", beat);
addEventListener("leave", () => {
  // The chance to undo an import ends with its page.
  if (lastImport()) local.remove(LAST_IMPORT);
  soon();
});

/** Resolves when the first page may open: on the latest history, unless the server is slow. */
export async function start() {
  await Promise.race([catchUp(), new Promise((resolve) => (AbortSignal.timeout(START_MS).onabort = resolve))]);
  await askPupil();
  isStarted = true;
  // The first page is open by then, and may have to give way to a class's game.
  if (groupOf(currentId)?.kind === "class") setTimeout(catchUp, SOON_MS);
}
