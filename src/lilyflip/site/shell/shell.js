/** Starts what every page shares: the masthead and its dialogs, the guard against double taps, and navigation. */

import { closeDialogs } from "../parts/dialogs.js";
import { currentLook } from "./look.js";
import { offerMenu } from "./menu.js";
import { startNavigation } from "./navigation.js";
import { notify } from "./notices.js";
import { offerPlayers } from "./players/chooser.js";
import { hasPlayerChanged, isOutOfDate, noteUse } from "./players/roster.js";
import { guardAgainstDoubleTaps } from "./taps.js";
import { useCarrier } from "./transport/transport.js";
import { language, text } from "./words.js";

function showLook() {
  document.documentElement.dataset.look = currentLook();
}

/**
 * @param {import("./transport/transport.js").Carrier} carrier
 * @param {() => Promise<unknown>} [catchUp] Fetches what the player has done and chosen on other devices.
 */
export async function startShell(carrier, catchUp) {
  useCarrier(carrier);
  showLook();
  // Waiting for another language is no reason to reload.
  partsHaveCome(false);
  await staying;
  document.addEventListener("lookchange", showLook);
  if (catchUp) await catchUp();
  if (hasPlayerChanged || catchUp) await goToLanguage();
  addEventListener("focus", noteUse);
  // Another tab has removed this player, who must not find themselves in someone else's game.
  addEventListener("storage", () => isOutOfDate() && reloadWhenReachable("players"));
  closeDialogs();
  offerMenu();
  offerPlayers();
  guardAgainstDoubleTaps();
  startNavigation();
  if (wantedLanguage() !== language) notify(text("pages/shared.network.no-language"), { brief: true });
}
