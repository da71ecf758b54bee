/** Draws the room's page from its state. */

import { Board } from "../../parts/board/board.js";
import { squareLabel } from "../../parts/board/square-label.js";
import { drawOffers } from "../../parts/board-page/display.js";
import { find } from "../../parts/dom.js";
import { Hop } from "../../parts/hop/hop.js";
import { drawClock } from "../../parts/scoreboard/clock.js";
import { showScore } from "../../parts/scoreboard/scoreboard.js";
import { linkTo, other, playerAt, SIDES } from "../../shell/history/games.js";
import { navigate } from "../../shell/navigation.js";
import { detailsIn, nameOf, switchTo } from "../../shell/players/roster.js";
import { about, sentences, text } from "../../shell/words.js";
import { othersSeatedIn } from "./seat.js";
import { hasFreeSeat, isOwnTurn, namesIn, ownColor, savedIdOf, state } from "./state.js";

/**
 * @typedef {import("service").Color} Color
 * @typedef {import("service").RoomView} RoomView
 * @typedef {import("./main.js").Actions} Actions
 */

export const board = new Board(find(".board"), squareLabel);
const hop = new Hop(find(".hop"));

/** @param {Actions} actions */
export function render(actions) {
  const { room, problem, pending, objection } = state;
  const hint = state.hint === "thinking" ? null : state.hint;
  /** @type {import("../../parts/board/marks.js").Marks} */
  const marks = {};
  if (pending) marks[pending] = "pending";
  if (objection) marks[objection.square] = "wrong";
  if (hint) marks[hint.move] = "best";
  const legal = isOwnTurn() && room?.settings.dots ? room.view.legal : {};
  const { discs = {}, turn, last } = room?.view ?? {};
  board.render({ discs, legal, mover: turn, last: last?.square, marks, drawing: hint?.drawing });
  const players = room ? { room: room.id, own: ownColor(), names: namesIn(room) } : {};
  showScore(room?.view ?? null, players, room?.is_closed ? text("pages/room.closed.turn") : undefined);
  showClocks();
  for (const side of SIDES) {
    const person = room?.players[side];
    Object.assign(find(`[data-player=${side}] .animal`), { hidden: !person }).dataset.animal = detailsIn(person).animal;
  }
  const offers = room && !room.is_closed ? offersIn(room, actions) : waysOut();
  drawOffers(state.isSending ? offers.map((offer) => ({ ...offer, run: undefined })) : offers);
  if (room) speak(room);
  else hop.say(problem ?? text("pages/board-page.waiting"), problem ? "puzzled" : "thinking");
}

/** The server keeps the time. This only counts on from its latest word. */
export function showClocks() {
  const { clock, view } = state.room ?? {};
  for (const side of SIDES) {
    const gone = clock?.running && view?.turn === side ? performance.now() - state.heard : 0;
    drawClock(side, clock ? 1000 * clock.left[side] - gone : null);
  }
}

/** @param {RoomView} room */
function speak(room) {
  const { hint, objection, isResigning, wasRefused } = state;
  const [{ view, offer }, own] = [room, ownColor()];
  const name = own && text("pages/shared.player", playerAt({ names: namesIn(room) }, other(own)));
  if (room.is_closed) return hop.say(text("pages/room.closed"), "happy");
  if (!own) {
    const [host] = hasFreeSeat(room) ? othersSeatedIn(room.id) : [];
    if (host) return hop.say(text("pages/room.theirs", { name: nameOf(host) }), "puzzled");
    const news = !view.turn ? endOf(room) : view.passed ? view.text : view.last?.text;
    return hop.say(sentences(text("pages/room.watching"), news), "happy");
  }
  if (state.pending || state.isSending) return hop.say(text("pages/room.sending"), "thinking", "");
  if (isResigning) return hop.say(text("pages/room.resign.sure"), "puzzled");
  if (offer)
    return hop.say(
      text(offer.by === own ? "pages/room.asking" : "pages/room.asked", { name, kind: offer.kind }),
      "puzzled",
    );
  if (objection) return hop.say(objection.text, "puzzled");
  if (hint) return hint === "thinking" ? hop.feel("thinking") : hop.say(hint.text, "teaching");
  const refusal = wasRefused && text("pages/room.refused", { name });
  if (!view.turn) return hop.say(sentences(refusal, endOf(room)), view.winner === own ? "cheering" : "happy");
  const isFresh = !view.movers.slice(room.dealt).includes(own);
  const standing = hasFreeSeat(room)
    ? "pages/room.alone"
    : view.turn === own
      ? "pages/room.your-turn"
      : "pages/room.their-turn";
  const words = sentences(
    refusal,
    isFresh && room.in_class && view.turn === own && text("pages/room.against", { name }),
    isFresh && text("pages/room.greeting", about(own)),
    isFresh && !namesIn(room)[own] && !room.in_class && !hasFreeSeat(room) && text("pages/room.nameless"),
    view.passed ? view.text : text(standing, { name }),
  );
  hop.say(words, view.turn === own ? "happy" : "thinking", sentences(view.last?.text, words));
}

/** @param {RoomView} room */
function endOf(room) {
  const { stopped, view } = room;
  if (!stopped) return view.text;
  const loser = playerAt({ room: room.id, own: ownColor(), names: namesIn(room) }, stopped.loser);
  const key = stopped.ending === "time" ? "pages/room.time" : "pages/room.resigned";
  return text(key, { ...loser, name: text("pages/shared.player", loser) });
}

/** @type {(room: RoomView, actions: Actions) => import("../../parts/board-page/display.js").Offer[]} */
function offersIn(room, actions) {
  const [{ view, offer, settings }, own] = [room, ownColor()];
  const invite = { label: text("pages/room.invite"), run: actions.invite };
  if (!own) {
    const seated = othersSeatedIn(room.id).map((player) => ({ id: player.id, name: nameOf(player) }));
    if (!seated.length) return room.in_class ? waysOut() : [invite, ...waysOut().slice(1)];
    const sit = { label: text("pages/room.theirs.sit", { name: seated[0].name }), run: actions.sitDown };
    const waysBack = seated.map(({ id, name }, index) => ({
      label: text("pages/room.theirs.back", { name }),
      run: () => switchTo(id),
      primary: !index,
    }));
    return [...(hasFreeSeat(room) ? [sit] : []), ...waysBack];
  }
  if (state.isResigning) {
    return [
      { label: text("pages/room.resign.yes"), run: actions.resign },
      { label: text("pages/room.resign.no"), run: () => actions.considerResigning(false), primary: true },
    ];
  }
  if (offer?.by === own) return [{ label: text("pages/room.withdraw"), run: () => actions.answer(false) }];
  if (offer) {
    return [
      { label: text("pages/room.accept"), run: () => actions.answer(true), primary: true },
      { label: text("pages/room.decline"), run: () => actions.answer(false) },
    ];
  }
  const isAlone = hasFreeSeat(room);
  if (!view.turn) {
    return [
      { label: text("pages/shared.review"), run: () => navigate(linkTo("review", { id: savedIdOf(room) })) },
      { label: text("pages/room.rematch"), run: isAlone ? undefined : () => actions.offer("rematch"), primary: true },
    ];
  }
  const canUndo = !isAlone && view.movers.slice(room.dealt).includes(own);
  const teach = { label: text("pages/game.teach"), run: isOwnTurn() ? actions.teach : undefined, primary: !isAlone };
  return [
    ...(settings.teach ? [teach] : []),
    { label: text("pages/game.undo"), run: canUndo ? () => actions.offer("take-back") : undefined },
    { label: text("pages/room.resign"), run: isAlone ? undefined : () => actions.considerResigning(true) },
    ...(isAlone ? [{ ...invite, primary: true }] : []),
  ];
}

const waysOut = () => [
  { label: text("pages/shared.to-games"), run: () => navigate("games") },
  { label: text("pages/room.play-hop"), run: () => navigate("./"), primary: true },
];
