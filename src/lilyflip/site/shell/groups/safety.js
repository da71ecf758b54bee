/** Shows whether all that was done on this device is safe on the server. */

import { find } from "../../parts/dom.js";
import { dismiss, notify } from "../notices.js";
import { currentId } from "../players/roster.js";
import { text } from "../words.js";
import { GroupRefusal } from "./connection.js";
import { groupOf } from "./known.js";

const NOTICE = "unsafe";
// A move that is on its way is no cause for alarm.
const PATIENCE_MS = 3000;

/** @type {number | null} */
let since = null;
let wasTold = false;
addEventListener("leave", () => (wasTold = false));

/** @param {Error} trouble */
function wordsFor(trouble) {
  if (!(trouble instanceof GroupRefusal)) return text("pages/shared.group.unsafe");
  if (trouble.status === 401) return text("pages/shared.group.shut-out");
  return text("pages/shared.group.refused", { cause: trouble.message });
}

/**
 * @param {boolean} isWaiting Whether anything has yet to reach the server.
 * @param {Error[]} [troubles] Why it has not. Without them, nothing new is known.
 */
export function showSafety(isWaiting, troubles) {
  since = isWaiting ? (since ?? performance.now()) : null;
  document.documentElement.dataset.safe = String(!isWaiting);
  const [line, trouble] = [find("#safety"), troubles?.[0]];
  const isLate = since !== null && (Boolean(trouble) || performance.now() - since > PATIENCE_MS);
  line.hidden = !isWaiting && !groupOf(currentId);
  line.textContent = trouble
    ? wordsFor(trouble)
    : text(isWaiting ? "pages/shared.group.unsafe" : "pages/shared.group.safe");
  if (!troubles) return;
  find("#open-menu").toggleAttribute("data-unsafe", isLate);
  // Once on a page for each spell of trouble. The mark on the menu stays.
  if (trouble && !wasTold) notify(wordsFor(trouble), { name: NOTICE });
  if (!isWaiting) dismiss(NOTICE);
  wasTold = isWaiting && (wasTold || Boolean(trouble));
}
