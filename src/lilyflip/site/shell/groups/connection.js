/** Speaks to the server about a group. */

import { Unavailable, within } from "../tasks.js";
import { language, top } from "../words.js";
import { groupWith, keepGroup } from "./known.js";

/** @typedef {import("./known.js").Group} Group */

const PATIENCE_MS = 10_000;

/** The server has said no, and would say so again. */
export class GroupRefusal extends Error {
  /**
   * @param {number} status
   * @param {string} cause
   */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/**
 * Asks once. It throws a `GroupRefusal`, or `Unavailable` if there is no answer.
 * @param {{id: string, token: string}} group
 * @param {string} path What follows the group's id.
 * @param {{method?: string, body?: object, signal?: AbortSignal}} [request] A POST if it has a body, and else a GET.
 * @returns {Promise<any>}
 */
export async function askGroup({ id, token }, path, { body, method = body ? "POST" : "GET", signal } = {}) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${encodeURIComponent(token)}` };
  const patience = within(PATIENCE_MS, signal ?? new AbortController().signal);
  const address = `${top}api/v1/groups/${encodeURIComponent(id)}${path}?language=${language}`;
  const options = { method, headers, body: JSON.stringify(body), signal: patience };
  const response = await fetch(address, options).catch(() => null);
  const answer = response?.status === 204 ? {} : await response?.json().catch(() => null);
  signal?.throwIfAborted();
  if (!response || !answer || response.status >= 500) throw new Unavailable();
  if (!response.ok) throw new GroupRefusal(response.status, answer.detail);
  return answer;
}

/**
 * Keeps a group's token, if the server accepts it. The teacher's is kept in preference to a member's.
 * @param {{id: string, token: string}} offered
 * @param {AbortSignal} signal
 * @returns {Promise<Group>}
 */
export async function enter(offered, signal) {
  const known = groupWith(offered.id);
  for (const { id, token } of known?.role === "teacher" ? [offered, known] : [offered]) {
    const view = await askGroup({ id, token }, "", { signal }).catch((error) => {
      if (!(error instanceof GroupRefusal) || token === offered.token) throw error;
    });
    if (view) keepGroup({ ...view, id, token });
    if (view?.role === "teacher") break;
  }
  return groupWith(offered.id) ?? { ...(await askGroup(offered, "", { signal })), ...offered };
}

/**
 * The group that the address names. Its token leaves the address, so that a projector or a bookmark does not show it.
 * @param {AbortSignal} signal
 */
export async function groupInAddress(signal) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [id, token] = [fields.get("group"), fields.get("token")];
  if (!id || !token) return groupWith(id);
  const group = await enter({ id, token }, signal);
  fields.delete("token");
  history.replaceState(history.state, "", `#${fields}`);
  return group;
}
