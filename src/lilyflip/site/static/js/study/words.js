/** Words that the template takes from the phrase book, so that they are there without the server. */

import { find } from "../dom.js";
import { currentLook } from "../look.js";

/** Hop's fixed sentences. */
export const phrases = /** @type {Record<string, string>} */ (find("#phrases").dataset);

/** @param {import("service").Color} color */
export const sideName = (color) => phrases[`${currentLook()}_${color}`];

/**
 * Whole sentences, one after another. Those that are missing are left out.
 * @param {...(string | false | null | undefined)} all
 */
export const sentences = (...all) => all.filter(Boolean).join(" ");
