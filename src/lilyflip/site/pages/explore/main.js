/** Starts the analysis board, and connects its controls. */

import { followLook } from "../../parts/board-page/rewording.js";
import { copy } from "../../parts/copy.js";
import { find } from "../../parts/dom.js";
import { detailsOf, remarksOn, warnOf } from "../../parts/line/details.js";
import { BadLink, fieldsOf, linkTo, readAt, readLine, viewFields } from "../../parts/line/link.js";
import { playOn } from "../../parts/line/play-on.js";
import { fragment, replaceAddress } from "../../shell/address.js";
import { other } from "../../shell/history/games.js";
import { currentLook } from "../../shell/look.js";
import { navigate } from "../../shell/navigation.js";
import { notify } from "../../shell/notices.js";
import { follow } from "../../shell/transport/api.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { discsIn, draftOf, isDraft } from "./draft.js";
import { visitPlayed } from "./games.js";
import {
  address,
  FRESH,
  load,
  NEW_TREE,
  sharedLink,
  show,
  shownView,
  showValues,
  soFar,
  startAfresh,
  state,
  update,
  valuesRequest,
  weighing,
} from "./moving.js";
import { connectProjector, followScoresInAddress } from "./projector.js";
import { cancel, clear, draftFrom, lineFrom, setUp, workInHand } from "./setting-up.js";
import { readSketches } from "./sketches.js";
import { connectStudyFiles, tellOfFile } from "./study-file.js";
import { openStudy, saveStudy, studies } from "./study-list.js";
import { grown, lineThrough, pruned, readTree } from "./tree.js";

/** @typedef {import("service").GameView} GameView */

/** @type {HTMLInputElement} */
const studyName = find("#study-name");
/** @type {Promise<void>} The saved studies are known. */
let listed;

/** If the variations are damaged, the line still opens. */
function treeInAddress() {
  try {
    return readTree(fragment().get("tree"));
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    notify(error.message);
    return [];
  }
}

function openAddress() {
  tellOfFile();
  followScoresInAddress();
  try {
    const [line, draft] = [readLine(), fragment().get("setup") ?? undefined];
    if (draft && !isDraft(draft)) throw new BadLink(text("pages/explore.set-up.damaged"));
    // A position from a file has no review in which to show the reader's notes.
    warnOf(line.moves.length ? [] : (remarksOn(detailsOf(line)).notes ?? []));
    const [tree, study] = [
      treeInAddress(),
      fragment()
        .get("study")
        ?.match(/^[\w.-]{1,80}$/)?.[0],
    ];
    studyName.value = "";
    listed.then(() => {
      const name = openStudy(study);
      studyName.value ||= name;
    });
    const moves = lineThrough(tree, line.moves) ?? line.moves;
    const { sketches, isDamaged } = readSketches(fragment().get("draw"), grown(tree, moves));
    if (isDamaged) notify(text("pages/explore.projector.damaged-drawing"));
    load({ ...line, moves }, { at: readAt(line) ?? line.moves.length, draft, tree, sketches, study });
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    startAfresh(error.message);
  }
}

function prune() {
  const { moves } = soFar();
  if (!moves.length || state.pending) return;
  const [tree, before] = [pruned(state.tree, moves), moves.slice(0, -1)];
  const line = { ...state.line, moves: lineThrough(tree, before) ?? before };
  load(line, { tree, at: before.length, givenUp: address() }, { loses: true });
}

/** Starts or stops Think longer. Stopping keeps the deepest values so far. */
function think() {
  if (state.thought === "thinking") {
    weighing.stop();
    return update({ thought: null });
  }
  if (!state.values?.content.values.some(({ exact }) => !exact)) return;
  const [answer, look] = [state.values, currentLook()];
  update({ thought: "thinking" });
  weighing.run((signal) =>
    follow("explore/deepen", { ...valuesRequest(), look }, signal, ({ found, end }) => {
      // After a lost connection, the search begins again.
      if (found && found.depth >= (state.values?.content.depth ?? 0)) showValues({ ...answer, look, content: found });
      if (end) update({ thought: end === "limit" ? end : null });
      return Boolean(end);
    }),
  );
}

/** @param {GameView} view */
function save({ opening }) {
  tellOfFile();
  studyName.value = studyName.value.trim() || opening?.name || text("pages/explore.studies.unnamed");
  update({ study: saveStudy(state.study, studyName.value, new URL(sharedLink()).hash.slice(1)) });
  replaceAddress(address());
  find("#saved").textContent = text("pages/explore.studies.saved");
  find("#saved").scrollIntoView({ block: "nearest" });
}

/**
 * @param {"line" | "link"} kind
 * @param {string} content
 */
const copyText = (kind, content) => copy(kind, content, (copied) => update({ copied }));

function copyLine() {
  const { start, moves } = state.line;
  const position = start === "diagonal" && moves.length ? "" : state.boards?.content.views[0].position;
  copyText("line", `${position} ${moves.join("")}`.trim());
}

/**
 * @param {string} selector
 * @param {(view: GameView) => unknown} action Not called before there is a board.
 */
function onPress(selector, action) {
  find(selector).addEventListener("click", () => {
    const view = shownView();
    if (view) action(view);
  });
}

/**
 * @param {string} selector
 * @param {(value: any) => unknown} action
 */
function onChoice(selector, action) {
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector))) {
    input.addEventListener("change", () => action(input.value));
  }
}

onPress("#set-up", setUp);
onPress("#clear", () => state.draft && clear(state.draft));
onPress("#usual", () => load(lineFrom("diagonal"), { ...NEW_TREE, givenUp: workInHand() }, { loses: true }));
onPress("#cancel", cancel);
onPress("#prune", prune);
onPress("#think", think);
onPress("#copy-line", copyLine);
onPress("#share", () => copyText("link", sharedLink()));
onPress("#play-on", ({ turn }) => turn && playOn(soFar(), other(turn)));
onPress(
  "#review",
  () => state.line.moves.length && navigate(linkTo("review", { ...fieldsOf(state.line), ...viewFields() })),
);
onChoice("[name=brush]", (brush) => update({ brush }));
onChoice("[name=turn]", (turn) => state.draft && show({ draft: draftOf(discsIn(state.draft), turn) }));
onChoice("#scoring", (scoring) => (state.boards ? load({ ...state.line, scoring }, { at: state.at }) : update()));
find("#editor").addEventListener("submit", (event) => {
  event.preventDefault();
  const view = shownView();
  if (!state.draft) return;
  if (view && state.draft === draftFrom(view)) return cancel(view);
  studyName.value = "";
  load(lineFrom(state.draft), NEW_TREE);
});
find("#save").addEventListener("submit", (event) => {
  event.preventDefault();
  const view = shownView();
  if (view) save(view);
});
connectProjector();
connectStudyFiles();
listen(window, "hashchange", openAddress);
// Deeper values are asked for afresh in the other look's words, so thinking in the old ones must end.
listen(document, "lookchange", () => state.thought === "thinking" && think());
followLook(() => [state.boards, state.values, state.objection], update);

export function onVisit() {
  listed = studies.open();
  visitPlayed();
  update({
    line: FRESH,
    ...NEW_TREE,
    at: 0,
    boards: null,
    values: null,
    draft: undefined,
    givenUp: null,
    copied: null,
    scores: undefined,
  });
  openAddress();
}
