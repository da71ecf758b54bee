/** What Hop says beside the game itself: a game left with a friend, how Match me stands, and at the end what to do next. */

import { askOnce } from "../api.js";
import { savedGames } from "../games.js";
import { currentLook } from "../look.js";
import { fairRung, MATCH_ME } from "../matches.js";
import { notify } from "../parts/notices.js";
import { currentId, currentPlayer } from "../players/roster.js";
import { catchUpResults, gameResults } from "../progress/results.js";
import { seatIn } from "../room/seat.js";
import { askToPersist, isTimeToAsk, risk } from "../safety.js";
import { Tasks } from "../tasks.js";
import { sentences, text } from "../words.js";
import { update } from "./requests.js";
import { state } from "./state.js";

const GAMES_WORTH_KEEPING = 2;

const tasks = new Tasks();

export const stopAsides = () => tasks.stop();

/** The way back to a game with a friend, if that was the last one played. */
export function offerRoom() {
  const [latest] = savedGames();
  if (!latest?.room || latest.finished || !seatIn(latest.room)) return false;
  const link = { label: text("pages/game.in-room.link"), address: `room#${new URLSearchParams({ id: latest.room })}` };
  update({ aside: { text: text("pages/game.in-room"), link }, waiting: state.waiting });
  return true;
}

/** Hop says it until the player next moves. */
export function introduce() {
  const { game, level } = state;
  tasks.stop();
  if (offerRoom()) return;
  if (game.finished || !game.hop || level !== MATCH_ME || game.levels?.includes(MATCH_ME)) return;
  tasks.run(async (signal) => {
    const { change } = await fairRung(game, signal);
    update({ aside: { text: text("pages/game.match-me", { change }) }, waiting: state.waiting });
  });
}

/**
 * Notes the result. After a game with Hop, he offers the next step.
 * @param {boolean} isNews Whether the game has only now ended.
 */
export function afterGame(isNews) {
  const task = async (/** @type {AbortSignal} */ signal) => {
    await catchUpResults(currentId, signal);
    if (isNews) keepSafe();
    else if (offerRoom()) return;
    if (state.game.clock && state.game.stopped) return update({ aside: { text: text("pages/game.untimed") } });
    // An old game that is opened again is no news.
    if (!state.game.hop || gameResults().at(-1)?.id !== state.game.id) return;
    // Fetched only now, to keep a first visit light.
    const summary = await import("../progress/summary.js").catch(() => null);
    if (!summary) return;
    const view = await askOnce("progress", { ...summary.progressRequest(), look: currentLook() }, signal);
    if (!view) return;
    const { next, news } = view;
    const link = {
      label: next.label,
      address: next.activity === "play" && !next.subject ? "./#level=" : summary.addressOf(next),
    };
    // The review has its own button.
    update({ aside: { text: sentences(news, next.text), link: next.activity === "review" ? undefined : link } });
  };
  tasks.run(task);
}

/** At the end of a game, since the first must not be interrupted. */
async function keepSafe() {
  askToPersist();
  const { exported = 0 } = currentPlayer();
  const unexported = gameResults().filter(({ saved }) => saved > exported).length;
  if (unexported < GAMES_WORTH_KEEPING || (await risk()) !== "week" || !isTimeToAsk("export")) return;
  notify(text("pages/game.at-risk"));
}
