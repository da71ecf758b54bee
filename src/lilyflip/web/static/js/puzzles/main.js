/** Starts the page Puzzles. The address names the puzzle on the board, so a reload keeps it and a link shares it. */

import { ask, Refusal } from "../api.js";
import { find } from "../dom.js";
import { currentLook } from "../look.js";
import { notify } from "../parts/notices.js";
import { fragment } from "../study/link.js";
import { phrases, Stage } from "../study/stage.js";
import { dropMistake, lookForMistakes, waitingMistakes } from "./mistakes.js";
import { showBanner, showButtons, showProgress } from "./panels.js";
import { progress, today } from "./progress.js";
import { Sitting } from "./sitting.js";

/** @typedef {{puzzle?: string | import("./answers.js").OwnMistake, day?: string}} Wish Empty lets Hop pick. */

const stage = new Stage();
/** @type {Sitting | undefined} */
let sitting;

/** @param {Wish} wish */
function open(wish) {
  sitting = undefined;
  stage.hop.feel("thinking");
  showButtons("Hint", false);
  stage.run(async (signal) => {
    const [mistake] = waitingMistakes();
    const request = { ...progress(), ...wish, mistake: mistake?.puzzle, look: currentLook() };
    const chosen = Boolean(wish.puzzle || wish.day);
    try {
      const puzzle = await ask("puzzle", request, signal, () => stage.hop.doze());
      const name = wish.day ? "#daily" : typeof puzzle.puzzle === "string" ? `#puzzle=${puzzle.id}` : "";
      history.replaceState(null, "", `puzzles${name}`);
      showBanner(puzzle, Boolean(wish.day));
      sitting = new Sitting(stage, puzzle, chosen, wish.day);
    } catch (error) {
      const linked = typeof wish.puzzle === "string";
      if (!(error instanceof Refusal && (linked || mistake))) throw error;
      if (linked) notify("That link's puzzle isn't in this Lilyflip, so here is another.");
      else dropMistake(mistake.id);
      open(wish.day ? wish : {});
    }
    showProgress();
  });
}

function openAddress() {
  const fields = fragment();
  open(fields.has("daily") ? { day: today() } : { puzzle: fields.get("puzzle") || undefined });
}

/** The buttons for other puzzles lie below the board on a phone. */
function backToBoard() {
  scrollTo(0, 0);
  stage.board.focus();
}

async function openOwn() {
  const asked = sitting;
  backToBoard();
  if (!waitingMistakes().length) {
    stage.hop.say(phrases.looking, "thinking");
    await looking;
    looking = lookForMistakes(showProgress);
    await looking;
    if (asked !== sitting) return;
  }
  const [mistake] = waitingMistakes();
  if (mistake) open({ puzzle: mistake.puzzle });
  else stage.hop.say(phrases.spotless, "happy");
}

/**
 * These buttons change their job when pressed, so the second half of a double click must not count.
 * @param {string} selector
 * @param {() => void} action
 */
function onSinglePress(selector, action) {
  find(selector).addEventListener("click", (event) => event.detail < 2 && action());
}

stage.onPick = (/** @type {string} */ square) => sitting?.pick(square);
onSinglePress("#help", () => sitting?.help());
onSinglePress("#next", () => {
  sitting?.leave();
  open({});
});
find("#daily").addEventListener("click", () => {
  backToBoard();
  open({ day: today() });
});
find("#own").addEventListener("click", openOwn);
addEventListener("hashchange", openAddress);
document.addEventListener("lookchange", () => sitting?.relabel());
showProgress();
openAddress();
let looking = lookForMistakes(showProgress);
