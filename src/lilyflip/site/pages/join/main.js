/** The page that a group's link opens. A pupil taps their name here, and a household goes straight on to its game. */

import { find } from "../../parts/dom.js";
import { drawButtons, make } from "../../parts/elements.js";
import { fragment } from "../../shell/address.js";
import { askGroup, enter, GroupRefusal, groupInAddress } from "../../shell/groups/connection.js";
import { forgetGroup, groupOf, groupWith, knownGroups, membershipOf } from "../../shell/groups/known.js";
import { lockClasses } from "../../shell/groups/locking.js";
import { pageAt } from "../../shell/pages.js";
import { animalOf } from "../../shell/players/chooser.js";
import { allPlayers, choose, currentId, currentPlayer, nameOf } from "../../shell/players/roster.js";
import { pause, Tasks, Unavailable } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { language, text } from "../../shell/words.js";

/** @typedef {import("../../shell/groups/known.js").Group} Group */

const AGAIN_MS = 3000;

const tasks = new Tasks();
const { compare } = new Intl.Collator(language, { numeric: true });
/** @type {HTMLInputElement} */
const code = find("#code");

/** @type {(heading: string, part: "names" | "code" | null, report?: string) => void} */
function show(heading, part, report = "") {
  find("#joining").textContent = heading;
  find("#names").hidden = part !== "names";
  find("#code-form").hidden = part !== "code";
  Object.assign(find("#join-report"), { textContent: report, hidden: !report });
}

const askForCode = (report = "") => show(text("pages/join.heading"), "code", report);

/** @param {(signal: AbortSignal) => Promise<unknown>} task It is done again until the server answers. */
const attempt = (task) =>
  tasks.run(async (signal) => {
    for (;;) {
      try {
        return await task(signal);
      } catch (error) {
        if (error instanceof GroupRefusal) {
          const isOld = [401, 410].includes(error.status);
          return askForCode(isOld ? text("pages/join.old-link") : text("pages/join.refused", { cause: error.message }));
        }
        if (!(error instanceof Unavailable)) throw error;
        Object.assign(find("#join-report"), { textContent: text("pages/join.away"), hidden: false });
        await pause(AGAIN_MS, signal);
      }
    }
  });

/** @param {string} player */
function goOn(player, isSamePerson = player === currentId) {
  const next = new URL(fragment().get("next") ?? "./", location.href);
  const isOwn = /[#&](game|mistake|study)=/.test(next.hash) || pageAt(next) === "room";
  choose(player);
  location.replace(pageAt(next) === undefined || pageAt(next) === "join" || (isOwn && !isSamePerson) ? "./" : next);
}

/**
 * @param {Group} group
 * @param {import("service").Member} member
 */
const become = (group, member) =>
  attempt(async () => {
    const [{ playerFor }, { noteAnswer }, { catchUp }] = await Promise.all([
      import("../../shell/groups/members.js"),
      import("../../shell/groups/asking.js"),
      import("../../shell/groups/main.js"),
    ]);
    show(text("pages/join.fetching"), null);
    const [before, { mark }] = [groupOf(currentId), currentPlayer()];
    const isSamePerson = before?.id === group.id && mark === member.id;
    // Otherwise a name that was tapped by mistake would be paired.
    if (before && !isSamePerson)
      await askGroup(before, `/players/${mark}/history`, { body: { has_left: true } }).catch(() => {});
    const player = groupWith(group.id) && playerFor(group, member);
    if (!player) return askForCode(text("pages/shared.editor.cannot-save"));
    // This may be the teacher's own device.
    await lockClasses();
    if (!groupWith(group.id)) return askForCode();
    noteAnswer();
    await catchUp();
    goOn(player, isSamePerson);
  });

/** @type {(group: Group, signal: AbortSignal) => Promise<void>} The list follows the teacher's. */
async function listClass(group, signal) {
  for (let stamp = ""; ; await pause(AGAIN_MS, signal)) {
    /** @type {import("service").GroupView} */
    const view = await askGroup(group, "", { signal });
    show(text("pages/join.who"), "names", view.players.length ? "" : text("pages/join.empty"));
    if (stamp === view.stamp) continue;
    stamp = view.stamp;
    find("#group-name").textContent = view.name;
    const pupils = view.players.map((member) => ({ player: member, run: () => become(group, member) }));
    const others = allPlayers().filter(({ id, name }) => name && membershipOf(id)?.group !== group.id);
    const choices = [
      ...pupils.sort((a, b) => compare(a.player.name, b.player.name)),
      ...others.flatMap((player) =>
        groupWith(membershipOf(player.id)?.group)?.kind === "class" ? [] : { player, run: () => goOn(player.id) },
      ),
    ];
    const tiles = choices.map(({ player, run }, index) => {
      const name = make(
        "bdi",
        "",
        nameOf(player),
        ...(index < pupils.length ? [] : [make("small", "", text("pages/join.own"))]),
      );
      return { label: [animalOf(player), name], run };
    });
    drawButtons(find("#names .tiles"), "choice", tiles);
  }
}

/** @type {(group: Group, signal: AbortSignal) => Promise<void>} */
async function comeHome(group, signal) {
  // A server has one household. If it has been made afresh, the players come along to that.
  for (const { id, kind } of knownGroups()) if (kind === "household" && id !== group.id) forgetGroup(id);
  const { catchUp } = await import("../../shell/groups/main.js");
  await catchUp();
  signal.throwIfAborted();
  // In a new browser, whoever played last has taken the free place.
  goOn(currentId);
}

function open() {
  show(text("pages/join.fetching"), null);
  attempt(async (signal) => {
    const named = await groupInAddress(signal);
    const group = location.hash ? named : knownGroups().find(({ kind }) => kind === "class");
    if (!group) return askForCode();
    await (group.kind === "household" ? comeHome : listClass)(group, signal);
  });
}

find("#code-form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!code.value.trim()) return code.focus();
  attempt(async (signal) => {
    const { id } = await enter(
      await askGroup({ id: "join", token: "" }, "", { body: { code: code.value }, signal }),
      signal,
    );
    if (!groupWith(id)) return askForCode(text("pages/shared.editor.cannot-save"));
    code.value = "";
    history.replaceState(null, "", `#group=${id}`);
    open();
  });
});
listen(window, "hashchange", open);

export const onVisit = open;
