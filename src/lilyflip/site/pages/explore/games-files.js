/** The controls that add files to the index of games, and remove them all. */

import { find } from "../../parts/dom.js";
import { make, setChildren } from "../../parts/elements.js";
import { askToPersist } from "../../shell/storage/safety.js";
import { Refusal, Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { sentences, text } from "../../shell/words.js";
import { Adding } from "./games-adding.js";
import { counted } from "./games-rows.js";
import { NotStored, removeAll } from "./games-store.js";

const FAULTS_SHOWN = 3;

const working = new Tasks();
/** @type {Adding | null} */
let adding = null;
/** @type {File[]} Those that were dropped while others were being added. */
let queued = [];

/** @param {"idle" | "adding" | "asking"} step */
function showStep(step) {
  const hadFocus = find("#played-files").contains(document.activeElement);
  for (const part of document.querySelectorAll("[data-files]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-files") !== step);
  }
  if (hadFocus) find(step === "asking" ? "#played-keep" : `[data-files=${step}] button`).focus({ preventScroll: true });
}

/** @param {...(string | false)} lines */
function tell(...lines) {
  setChildren(find("#played-news"), ...lines.flatMap((line) => (line ? [make("p", "note", line)] : [])));
}

function drawProgress() {
  if (!adding) return;
  /** @type {HTMLProgressElement} */ (find("#played-progress")).value = adding.share;
  find("#played-so-far").textContent = text("pages/played.files.adding", counted(adding.added));
}

/** @param {string | false} ending Why it did not finish. */
function finish(ending) {
  if (!adding) return;
  const { added, known, leftOut, faults, lacksNames } = adding;
  adding = null;
  showStep("idle");
  tell(
    sentences(
      text("pages/played.files.added", counted(added)),
      known > 0 && text("pages/played.files.known", counted(known)),
    ),
    ending,
    lacksNames && text("pages/played.files.no-names"),
    leftOut > 0 && text("pages/played.files.left-out", counted(leftOut)),
    ...faults.slice(0, FAULTS_SHOWN),
  );
}

/** @param {unknown} error */
export function troubleWith(error) {
  if (error instanceof NotStored) return text("pages/played.not-stored");
  if (error instanceof Refusal) return text("pages/played.refused", { cause: error.message });
  throw error;
}

/** @param {{onDrop: () => void, onChange: () => void}} listeners */
export function connectFiles({ onDrop, onChange }) {
  /** @type {HTMLInputElement} */
  const chooser = find("#played-chooser");
  const [limit, first] = [Number(chooser.dataset.limit), new RegExp(`${chooser.dataset.first}`, "i")];
  const stop = () => {
    working.stop();
    finish(text("pages/played.files.stopped"));
  };
  /** @param {FileList} files */
  function add(files) {
    if (adding) return void queued.push(...files);
    queued = [...files];
    working.run(async (signal) => {
      const own = new Adding(signal, drawProgress);
      adding = own;
      tell();
      showStep("adding");
      drawProgress();
      askToPersist();
      /** @type {string | false} */
      let ending = false;
      try {
        while (queued.length) await own.add(queued.splice(0), limit, first);
      } catch (error) {
        ending = troubleWith(error);
      }
      signal.throwIfAborted();
      finish(ending);
      onChange();
    });
  }
  /** @type {(selector: string, action: () => unknown) => void} */
  const onClick = (selector, action) => find(selector).addEventListener("click", action);
  onClick("#played-add", () => chooser.click());
  onClick("#played-remove", () => showStep("asking"));
  onClick("#played-keep", () => showStep("idle"));
  onClick("#played-stop", () => {
    stop();
    onChange();
  });
  onClick("#played-really", () =>
    working.run(async (signal) => {
      showStep("idle");
      const news = await removeAll().then(() => text("pages/played.files.removed"), troubleWith);
      signal.throwIfAborted();
      tell(news);
      onChange();
    }),
  );
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) add(chooser.files);
    chooser.value = "";
  });
  for (const type of ["dragover", "drop"]) {
    listen(document, type, (/** @type {DragEvent} */ event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type !== "drop") return;
      onDrop();
      add(event.dataTransfer.files);
    });
  }
  listen(window, "leave", stop);
}
