/** The groups whose tokens this browser has, and which of its players belong to them. */

import { GROUP, local, MEMBER, UNSENT } from "../storage/storage.js";

/**
 * @typedef {object} Group
 * @property {string} id
 * @property {string} token
 * @property {string} name
 * @property {import("service").GroupView["kind"]} kind
 * @property {import("service").GroupView["role"]} role
 *
 * @typedef {object} Membership The group knows the player by their mark.
 * @property {string} group
 * @property {string} name As the server last had it.
 * @property {string} animal
 * @property {number} [behind] How many milliseconds this device's clock is behind a class's, by which its work is dated.
 * @property {string} [stamp] Of the server's copy of the history, when this device's was last the same.
 */

const VERSION = 1;

/** @type {(id: string | null | undefined) => Group | null} */
export function groupWith(id) {
  const group = id ? local.read(GROUP + id) : null;
  return group?.version === VERSION && typeof group.token === "string" ? { ...group, id } : null;
}

export const knownGroups = () => local.keysUnder(GROUP).flatMap((id) => groupWith(id) ?? []);

/** @type {(group: Group) => boolean} Says whether it was stored. */
export const keepGroup = ({ id, token, name, kind, role }) =>
  local.set(GROUP + id, JSON.stringify({ version: VERSION, token, name, kind, role }));

/** @type {(player: string) => Membership | null} */
export function membershipOf(player) {
  const membership = local.read(MEMBER + player);
  return membership?.version === VERSION ? membership : null;
}

/** @type {(player: string, membership: Membership) => boolean} */
export const keepMembership = (player, membership) =>
  local.set(MEMBER + player, JSON.stringify({ ...membership, version: VERSION }));

/** @param {string} player */
export const groupOf = (player) => groupWith(membershipOf(player)?.group);

/** The ids that this device has for its players in a group. */
export const playersIn = (/** @type {string} */ group) =>
  local.keysUnder(MEMBER).filter((player) => membershipOf(player)?.group === group);

/** Its players stay, as the device's own. */
export function forgetGroup(/** @type {string} */ id) {
  for (const player of playersIn(id)) for (const key of [MEMBER, UNSENT]) local.remove(key + player);
  local.remove(GROUP + id);
}
