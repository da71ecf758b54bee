/** A shower of the winner's pieces. */

import { find } from "../dom.js";

const PIECES = 28;

/** @param {import("service").Color} color */
export function celebrate(color) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shower = document.createElement("div");
  shower.className = "petals";
  for (let index = 0; index < PIECES; index++) {
    const piece = document.createElement("span");
    piece.className = "token";
    piece.dataset.color = color;
    piece.style.setProperty("--across", String(index / PIECES));
    piece.style.setProperty("--lag", String(Math.random()));
    shower.append(piece);
  }
  find("#page").append(shower);
  const falling = shower.getAnimations({ subtree: true }).map((animation) => animation.finished);
  Promise.allSettled(falling).then(() => shower.remove());
}
