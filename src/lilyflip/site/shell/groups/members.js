/** Keeps the device's players and a group's in step. All of a household is on each device, and of a class only who played there. */

import { hasHistory } from "../history/consult.js";
import { Store } from "../history/store.js";
import { notify } from "../notices.js";
import { addPlayer, allPlayers, currentId, keepPlayer, playerWith } from "../players/roster.js";
import { noteUnsent, randomName } from "../storage/storage.js";
import { text } from "../words.js";
import { askGroup, GroupRefusal } from "./connection.js";
import { requireNoImport } from "./exchange.js";
import { forgetGroup, keepGroup, keepMembership, membershipOf, playersIn } from "./known.js";

/**
 * @typedef {import("./known.js").Group} Group
 * @typedef {import("service").Member} Member
 * @typedef {import("../players/roster.js").Player} Player
 */

/** Someone with no name and no history is only a place at the device. */
export const isFreePlace = (/** @type {Player} */ { id, name }) =>
  !name && !membershipOf(id) && !hasHistory(id) && !new Store(id).deeds().length;

/** @type {(group: Group, player: Player, member: Member) => void} */
function link(group, player, { id, name, animal }) {
  const before = membershipOf(player.id);
  if (player.mark !== id || player.name !== name || player.animal !== animal)
    keepPlayer({
      ...player,
      mark: id,
      name,
      animal,
      aliases: [...player.aliases, player.mark].filter((each) => each && each !== id),
    });
  if (before?.name !== name || before.animal !== animal)
    keepMembership(player.id, { ...before, group: group.id, name, animal });
  if (!before) noteUnsent(player.id);
}

/**
 * The id that this device has for one of a group's players. It adds them if need be.
 * @param {Group} group
 * @param {Member} member
 */
export function playerFor(group, member) {
  const theirs = allPlayers().find(
    ({ id, mark }) => mark === member.id && (membershipOf(id)?.group ?? group.id) === group.id,
  );
  if (theirs && membershipOf(theirs.id)) return theirs.id;
  const { id: mark, name, animal } = member;
  // Two tabs must choose the same id.
  const player =
    theirs ??
    allPlayers().find(isFreePlace) ??
    addPlayer({ mark, aliases: [], name, animal }, `${group.id}_${mark}`.replace(/\W/g, "_"));
  if (player) link(group, player, member);
  return player?.id;
}

/** @param {string[]} players */
async function erase(players) {
  if (!players.length) return;
  const { erasePlayer } = await import("../players/erasing.js");
  // Erasing this page's own player loads it again.
  for (const id of players.sort((a, b) => Number(a === currentId) - Number(b === currentId))) await erasePlayer(id);
}

/** Whether a household lacks a player of this device, or a name or an animal was changed here. */
export const hasRosterNews = (/** @type {Group} */ group) =>
  allPlayers().some((player) => {
    const known = membershipOf(player.id);
    if (!known) return group.kind === "household" && Boolean(player.name || hasHistory(player.id));
    return known.group === group.id && (known.name !== player.name || known.animal !== player.animal);
  });

/**
 * @param {Group} group
 * @returns {Promise<import("service").GroupView>} As it was before this device's changes.
 */
export async function followRoster(group) {
  /** @type {import("service").GroupView} */
  const view = await askGroup(group, "").catch(async (error) => {
    if (error instanceof GroupRefusal && error.status === 410) {
      await erase(playersIn(group.id));
      forgetGroup(group.id);
    }
    throw error;
  });
  if (view.name !== group.name) keepGroup({ ...group, name: view.name });
  await erase(playersIn(group.id).filter((id) => view.removed.includes(playerWith(id).mark)));
  const isHousehold = group.kind === "household";
  for (const { id } of allPlayers()) {
    const [player, known] = [playerWith(id), membershipOf(id)];
    const isTheirs = known ? known.group === group.id : isHousehold && (player.name || hasHistory(id));
    // Two children may share a name, so only marks are trusted.
    const member = view.players.find((each) => each.id === player.mark);
    if (!isTheirs || (known && view.removed.includes(player.mark))) continue;
    requireNoImport();
    if (member) await agree(group, player, member);
    // A player is also missing after the server has gone back to a backup.
    else await add(group, player, view.removed);
  }
  if (isHousehold) for (const member of view.players) playerFor(group, member);
  return view;
}

/** @type {(group: Group, player: Player, removed: string[]) => Promise<void>} */
async function add(group, player, removed) {
  // An export may bring back someone who was removed.
  const fresh = removed.includes(player.mark) ? { mark: randomName(), aliases: [...player.aliases, player.mark] } : {};
  const marked = keepPlayer({ ...player, ...fresh });
  if (!marked) return;
  const body = { id: marked.mark, name: marked.name || null, animal: marked.animal };
  link(group, marked, await askGroup(group, "/players", { body }));
  noteUnsent(player.id);
}

/** @type {(group: Group, player: Player, member: Member) => Promise<void>} What was changed here goes to the server. */
async function agree(group, player, member) {
  const known = membershipOf(player.id) ?? { ...player, name: member.name && player.name };
  const name = player.name && player.name !== known.name ? player.name : undefined;
  const animal = player.animal !== known.animal ? player.animal : undefined;
  const agreed =
    name || animal
      ? await askGroup(group, `/players/${member.id}`, { method: "PATCH", body: { name, animal } }).catch((error) => {
          if (!(error instanceof GroupRefusal)) throw error;
          notify(text("pages/shared.server.refused", { cause: error.message }));
          return member;
        })
      : member;
  const now = playerWith(player.id);
  // Unless they were changed again meanwhile.
  if (now.name === player.name && now.animal === player.animal) link(group, now, agreed);
}
