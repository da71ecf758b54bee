/** What a file says about a game beside its moves. It stays in this tab. A link has only the names and a stoppage. */

import { currentLook } from "../../shell/look.js";
import { dismiss, notify } from "../../shell/notices.js";
import { tab } from "../../shell/storage/tab.js";
import { sentences } from "../../shell/words.js";

/**
 * @typedef {Partial<Omit<import("service").FoundGame, "number" | "start" | "moves" | "xot">>} Details
 * @typedef {import("./link.js").Line} Line
 */

// More would cover the board on a phone.
const NOTES_SHOWN = 2;

/**
 * What is said of a game, in the words of the look that is in use.
 * @param {Details} details
 */
export const remarksOn = (details) => (currentLook() === "pond" && details.pond) || details;

/** @param {Line} line */
const keyOf = ({ start, moves }) => `details:${start.replaceAll(" ", "")}:${moves.join("")}`;

/**
 * @param {Line} line
 * @param {Details} details
 */
export const keepDetails = (line, details) => tab.set(keyOf(line), JSON.stringify(details));

/**
 * @param {Line} line
 * @returns {Details}
 */
export const detailsOf = (line) => JSON.parse(tab.get(keyOf(line)) ?? "{}");

/**
 * Puts the reader's notes where they are seen on any screen, in place of those on the game before.
 * @param {string[]} notes
 * @param {string} [more] Says where the rest are. Without it, all are shown.
 */
export function warnOf(notes, more) {
  dismiss("notes");
  const warning = sentences(...(more && notes.length > NOTES_SHOWN ? [...notes.slice(0, NOTES_SHOWN), more] : notes));
  if (warning) notify(warning, { name: "notes" });
}
