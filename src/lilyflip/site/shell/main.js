/** Starts the shell on a Lilyflip server. */

import { startShell } from "./shell.js";
import { GROUP, local } from "./storage/storage.js";
import { carrier } from "./transport/server.js";

const startGroups = () =>
  import("./groups/main.js").then(
    ({ start }) => start(),
    () => reloadWhenReachable(),
  );

startShell(carrier, local.keysUnder(GROUP).length ? startGroups : undefined);
// Another tab has opened a group's link.
addEventListener("storage", ({ key, oldValue }) => key?.startsWith(GROUP) && !oldValue && startGroups());
