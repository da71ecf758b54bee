/** What Hop says beside the game itself: a game left with a friend, who the opponent is, and what to do next. */

import { showNewBadges } from "../../parts/badges.js";
import { addressOf } from "../../parts/next-step.js";
import { consult } from "../../shell/history/consult.js";
import { MATCH_ME, OPEN_ROOM } from "../../shell/history/games.js";
import { notify } from "../../shell/notices.js";
import { currentId, currentPlayer } from "../../shell/players/roster.js";
import { askToPersist, isTimeToAsk, risk } from "../../shell/storage/safety.js";
import { local } from "../../shell/storage/storage.js";
import { Tasks } from "../../shell/tasks.js";
import { text } from "../../shell/words.js";
import { bringAids } from "./aids.js";
import { update } from "./requests.js";
import { state } from "./state.js";

const tasks = new Tasks();

export const stopAnnouncements = () => tasks.stop();

/** The way back to a game with a friend, if that was the last one played. */
function offerRoom() {
  const id = local.get(OPEN_ROOM);
  if (!id) return false;
  const link = { label: text("pages/game.in-room.link"), address: `room#${new URLSearchParams({ id })}` };
  update({ announcement: { text: text("pages/game.in-room"), link }, waiting: state.waiting });
  return true;
}

/** Hop says it until the player next moves. */
export function introduce() {
  const { game, level } = state;
  tasks.stop();
  if (offerRoom()) return;
  if (game.introduction && level === game.rival && !game.played) {
    return update({ announcement: { text: game.introduction }, waiting: state.waiting });
  }
  if (game.finished || !game.hop || level !== MATCH_ME || game.levels.includes(MATCH_ME)) return;
  tasks.run(async (signal) => {
    const { change } = await consult("history/match", {}, signal);
    update({ announcement: { text: text("pages/game.match-me", { change }) }, waiting: state.waiting });
  });
}

/**
 * After a game with Hop, he offers the next step.
 * @param {boolean} isNews Whether the game has only now ended.
 */
export function afterGame(isNews) {
  const task = async (/** @type {AbortSignal} */ signal) => {
    if (!isNews && offerRoom()) return;
    if (isNews) {
      askToPersist();
      bringAids();
      showNewBadges("game");
    }
    if (state.game.stopped && state.canUndo) return update({ announcement: { text: text("pages/game.untimed") } });
    const summary = await consult("history/progress", { exported: currentPlayer().exported }, signal);
    if (isNews && summary.is_worth_exporting) remindToExport();
    // An old game that is opened again is no news.
    if (!state.game.hop || summary.last_game !== state.game.id) return;
    const { next } = summary.progress;
    // The review has its own button.
    const link = next.activity === "review" ? undefined : { label: next.label, address: addressOf(next) };
    update({ announcement: { text: next.text, link } });
  };
  tasks.run(task);
}

/** At the end of a game, since the first must not be interrupted. */
async function remindToExport() {
  if ((await risk([currentId])) === "week" && isTimeToAsk("export")) notify(text("pages/game.at-risk"));
}
