/** Starts the shell on a Lilyflip server. */

import { startShell } from "./shell.js";
import { carrier } from "./transport/server.js";

startShell(carrier);
