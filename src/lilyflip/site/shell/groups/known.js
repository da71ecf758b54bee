/** The groups whose tokens this browser has. */

import { local } from "../storage/storage.js";

/**
 * @typedef {object} Group
 * @property {string} id
 * @property {string} token
 * @property {string} name
 * @property {import("service").GroupView["kind"]} kind
 * @property {import("service").GroupView["role"]} role
 */

export const GROUP = "lilyflip-group:";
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
