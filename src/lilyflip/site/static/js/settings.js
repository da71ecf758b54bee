/** The player's settings, one record each. An import never changes one that is already chosen here. */

import { Store } from "./storage.js";

/** @type {Store<{look?: import("./look.js").Look, on?: boolean}>} */
export const settings = new Store(
  "setting",
  ({ look, on }, id) => (id === "look" ? look === "pond" || look === "classic" : typeof on === "boolean"),
  (ours) => ours,
);
