/** The teacher's page: opens a class, and keeps all that it shows up to date. */

import { find } from "../../parts/dom.js";
import { fill, setChildren } from "../../parts/elements.js";
import { fragment, replaceAddress } from "../../shell/address.js";
import { askGroup, GroupRefusal, groupInAddress } from "../../shell/groups/connection.js";
import { groupWith, keepGroup, knownGroups, playersIn } from "../../shell/groups/known.js";
import { ownClasses } from "../../shell/groups/locking.js";
import { Tasks, Unavailable } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { drawCover } from "./cover.js";
import { drawJoining, resetJoining } from "./joining.js";
import { drawNaming, resetNaming } from "./names.js";
import { showRound } from "./round.js";
import { offerSettings } from "./settings.js";
import { forget, rest, state, wake } from "./state.js";
import { drawTable, resetTable } from "./table.js";
import { drawWork } from "./work.js";

/** @typedef {import("../../shell/groups/known.js").Group} Group */

const [POLL_MS, FILLING_MS] = [800, 50];
const [WRONG_TOKEN, ERASED] = [401, 410];

const tasks = new Tasks();
const chooser = /** @type {HTMLSelectElement} */ (find("#which-class"));

function open() {
  reset();
  tasks.run(async (signal) => {
    try {
      const group = await patiently(() => groupWanted(signal), signal);
      if (group?.role === "teacher") await follow(group, signal);
      else close(text(group ? "pages/class.closed.member" : "pages/class.closed.none"), Boolean(group));
    } catch (error) {
      if (!(error instanceof GroupRefusal)) throw error;
      // The shell needs the token to learn that it must erase this device's own pupils.
      const isSpent =
        error.status === WRONG_TOKEN || (error.status === ERASED && !playersIn(state.group?.id ?? "").length);
      if (state.group && isSpent) forget(state.group);
      close(text(error.status === ERASED ? "pages/class.closed.erased" : "pages/class.closed.wrong"));
    }
  });
}

/** @param {AbortSignal} signal */
async function groupWanted(signal) {
  if (fragment().has("group")) return groupInAddress(signal);
  const group = ownClasses()[0] ?? knownGroups().find((each) => each.kind === "class");
  if (group) replaceAddress(`#group=${group.id}`);
  return group;
}

/**
 * @param {Group} group
 * @param {AbortSignal} signal
 */
async function follow(group, signal) {
  Object.assign(state, { group, signal });
  resetNaming();
  showRound(group, signal);
  // Another tab may lock the page, or be given a new token.
  const wasKept = Boolean(groupWith(group.id));
  while (!wasKept || groupWith(group.id)?.token === group.token) {
    if (!document.hidden || !state.table)
      draw(group, await patiently(() => askGroup(group, "/table", { signal }), signal));
    const isFilling = !document.hidden && state.table?.pupils.some((each) => !each.standing);
    await rest(isFilling ? FILLING_MS : POLL_MS, signal);
  }
  open();
}

/**
 * @template Answer
 * @param {() => Promise<Answer>} asking
 * @param {AbortSignal} signal
 */
async function patiently(asking, signal) {
  for (;;) {
    try {
      const answer = await asking();
      showAway(false);
      return answer;
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      showAway(true);
      // The server may come back at another address on the network.
      resetJoining();
      await rest(POLL_MS, signal);
    }
  }
}

/** @param {boolean} isAway */
function showAway(isAway) {
  for (const notice of ["#class-away", "#projection-away"]) find(notice).hidden = !isAway;
}

/** @type {(group: Group, table: import("service").ClassTable) => void} */
function draw(group, table) {
  const kept = groupWith(group.id);
  if (kept && kept.name !== table.name) keepGroup({ ...kept, name: table.name });
  state.table = table;
  for (const { id, standing } of table.pupils) if (standing) state.standings.set(id, standing);
  setChildren(find("#class-name"), table.name);
  find("#class").hidden = false;
  for (const part of document.querySelectorAll(".needs-pupils")) part.toggleAttribute("hidden", !table.pupils.length);
  for (const drawPart of [drawNaming, drawJoining, drawTable, drawWork]) drawPart(table);
  drawChooser();
}

function drawChooser() {
  const [classes, shown] = [ownClasses().sort((a, b) => a.name.localeCompare(b.name)), state.group?.id];
  chooser.hidden = classes.every((each) => each.id === shown);
  // Touching a list that is open would shut it.
  const contents = JSON.stringify([shown, classes.map(({ id, name }) => [id, name])]);
  if (chooser.dataset.contents === contents) return;
  chooser.dataset.contents = contents;
  const prompt = classes.some((each) => each.id === shown) ? [] : [{ id: "", name: text("pages/class.which") }];
  fill(chooser, [...prompt, ...classes], "option", (option, { id, name }) => {
    Object.assign(option, { value: id, textContent: name, selected: id === (prompt.length ? "" : shown) });
  });
}

function reset() {
  Object.assign(state, { group: null, table: null, standings: new Map() });
  for (const dialog of find("#page").querySelectorAll("dialog")) dialog.close();
  for (const part of ["#class", "#closed", "#class-away"]) find(part).hidden = true;
  setChildren(find("#class-name"), text("pages/class.heading"));
  resetJoining();
  resetTable();
  drawCover();
  drawChooser();
}

/** @type {(why: string, isPupil?: boolean) => void} */
function close(why, isPupil = false) {
  tasks.stop();
  reset();
  find("#closed-why").textContent = why;
  find("#closed-play").hidden = !isPupil;
  find("#closed").hidden = false;
}

chooser.addEventListener("change", () => chooser.value && location.assign(`#group=${chooser.value}`));
// They lie below a table that may be long.
find("#to-games").addEventListener("click", () => {
  find("#class-games").focus({ preventScroll: true });
  find("#class-games").scrollIntoView();
});
listen(window, "hashchange", open);
listen(document, "visibilitychange", wake);
offerSettings(open);

export const onVisit = open;
