/** A file of the player's, on its way to the service. */

import { text } from "../shell/words.js";

/** Its message is a whole sentence for the player. */
export class BadFile extends Error {}

/**
 * The bytes in base 64. Only the server knows what encoding or format they are in.
 * @param {Blob} source
 * @returns {Promise<string>}
 */
export function encode(source) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new BadFile(text("pages/board-page.unreadable")));
    reader.readAsDataURL(source);
  });
}
