/** Opens a file's games and variations on the board, and saves the tree as a file. */

import { askWorded } from "../../parts/board-page/rewording.js";
import { find } from "../../parts/dom.js";
import { saveFile } from "../../parts/download.js";
import { make, setChildren } from "../../parts/elements.js";
import { BadFile, encode } from "../../parts/upload.js";
import { Tasks } from "../../shell/tasks.js";
import { ask } from "../../shell/transport/api.js";
import { text } from "../../shell/words.js";
import { load, NEW_TREE, sharedLink, state } from "./moving.js";

const tasks = new Tasks();
/** @type {HTMLInputElement[]} */
const [chooser, studyName] = [find("#study-file"), find("#study-name")];

/** @param {...string} sentences */
export const tellOfFile = (...sentences) =>
  setChildren(find("#study-file-news"), ...sentences.map((each) => make("p", "note", each)));

/** @type {(file: File, signal: AbortSignal) => Promise<void>} */
async function openFile(file, signal) {
  const limit = Number(chooser.dataset.limit);
  if (file.size > limit) throw new BadFile(text("pages/explore.file.large", { kilobytes: limit / 1024 }));
  const { content } = await askWorded("studies/read", { content: await encode(file) }, signal);
  const { name, start, lines, notes } = content;
  const line = { start, moves: lines[0] ?? [], scoring: state.line.scoring };
  load(line, { ...NEW_TREE, tree: lines, at: 0 }, { loses: true });
  studyName.value = name ?? file.name.replace(/\.\w+$/, "").slice(0, studyName.maxLength);
  tellOfFile(text("pages/explore.file.opened", { count: lines.length }), ...notes);
}

/** @type {(format: "pgn" | "sgf", signal: AbortSignal) => Promise<void>} */
async function download(format, signal) {
  const name = studyName.value.trim();
  const written = await ask("studies/write", { study: new URL(sharedLink()).hash.slice(1), format, name }, signal);
  saveFile(`${name || text("pages/explore.studies.unnamed")}.${format}`, "application/octet-stream", [written.text]);
}

export function connectStudyFiles() {
  find("#open-study-file").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (!file) return;
    tellOfFile();
    const task = (/** @type {AbortSignal} */ signal) =>
      openFile(file, signal).catch((error) => {
        if (signal.aborted || !(error instanceof BadFile)) throw error;
        tellOfFile(error.message);
      });
    tasks.run(task, (cause) => tellOfFile(text("pages/explore.file.refused", { cause })));
  });
  for (const format of /** @type {const} */ (["pgn", "sgf"])) {
    find(`#as-${format}`).addEventListener("click", () => tasks.run((signal) => download(format, signal)));
  }
}
