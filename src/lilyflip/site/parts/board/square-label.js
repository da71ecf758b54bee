/** What a screen reader says for a square of the board. */

import { about, labels, text } from "../../shell/words.js";

/**
 * Such as "d3, empty, legal move, flips d4".
 * @type {import("./board.js").Labeller}
 */
export function squareLabel(square, { discs, legal, last, marks, values }) {
  const [disc, flips, mark, value] = [discs[square], legal?.[square], marks?.[square], values?.[square]];
  return labels(
    square,
    disc ? text("pages/shared.square.disc", about(disc)) : text("pages/shared.square.empty"),
    square === last && text("pages/shared.square.last"),
    flips && text("pages/shared.square.legal"),
    value && text(value.exact ? "pages/shared.square.exact" : "pages/shared.square.estimated", { value: value.label }),
    value?.top && text("pages/shared.square.top"),
    flips?.length ? text("pages/shared.square.flips", { squares: flips.join(" ") }) : null,
    mark && text("pages/shared.square.mark", { mark }),
  );
}
