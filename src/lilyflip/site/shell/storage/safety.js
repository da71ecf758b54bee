/** Guards against a browser that clears a site's storage by itself. */

import { GROUP, local, MEMBER } from "./storage.js";

const ASKED = "lilyflip-asked:";
const MONTH_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * True at most once a month for each matter, on the whole device.
 * @param {"persist" | "export"} matter
 */
export const isTimeToAsk = (matter) =>
  Date.now() - Number(local.get(ASKED + matter)) > MONTH_MS && local.set(ASKED + matter, String(Date.now()));

/** Firefox puts this to the player, so it waits until there is something to keep. */
export function askToPersist() {
  if (navigator.storage?.persist && isTimeToAsk("persist")) navigator.storage.persist().catch(() => {});
}

/**
 * Safari, and every browser on an iPhone or iPad, clears a site after a week without a visit, unless it is on the home
 * screen. Others may clear it when the device is short of room.
 * @param {string[]} players
 * @returns {Promise<"week" | "room" | "none" | "server">} The last is if a server keeps them all.
 */
export async function risk(players) {
  const isAtHome = local.keysUnder(GROUP).some((id) => local.read(GROUP + id)?.kind === "household");
  if (isAtHome || players.every((id) => local.get(MEMBER + id))) return "server";
  if (await navigator.storage?.persisted?.().catch(() => false)) return "none";
  return navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches ? "week" : "room";
}
