/** The player's settings, one record each. An import never changes one that is already chosen here. */

import { Shelf } from "./storage.js";

/** @type {Shelf<{look?: import("./look.js").Look, on?: boolean}>} */
export const settings = new Shelf(
  "setting",
  1,
  ({ look, on }, id) => (id === "look" ? look === "pond" || look === "classic" : typeof on === "boolean"),
  (ours) => ours,
);
