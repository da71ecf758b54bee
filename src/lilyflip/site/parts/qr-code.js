/** Draws a QR code. */

import { find } from "./dom.js";

// A reader needs this many light squares round the code.
const BORDER = 4;

/**
 * @param {Element} picture An `<svg>` that holds one `<path>`.
 * @param {import("service").Invitation | null} invitation A link that no other device could open is not drawn.
 */
export function drawQrCode(picture, invitation) {
  const code = invitation?.code ?? [];
  const squares = code.flatMap((row, y) => [...row].flatMap((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : [])));
  const size = code.length + 2 * BORDER;
  picture.setAttribute("viewBox", `${-BORDER} ${-BORDER} ${size} ${size}`);
  find("path", picture).setAttribute("d", squares.join(""));
  picture.toggleAttribute("hidden", !invitation?.reachable);
}
