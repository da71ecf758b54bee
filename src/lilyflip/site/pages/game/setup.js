/** The New game dialog. */

import { findDialog } from "../../parts/dialogs.js";
import { find } from "../../parts/dom.js";
import { other, ownSide } from "../../shell/history/games.js";
import { navigate } from "../../shell/navigation.js";
import { allPlayers, currentId, currentPlayer, keepPlayer, nameOf, playerWith } from "../../shell/players/roster.js";
import { text } from "../../shell/words.js";
import { bringAids, hasAids } from "./aids.js";

/** @typedef {import("../../shell/history/games.js").SavedGame} SavedGame */

const USUAL = { start: "diagonal", scoring: "discs", dots: "shown", minutes: "0" };

const dialog = findDialog("#setup");
/** @type {HTMLFormElement} */
const form = find("form", dialog);
/** @type {HTMLSelectElement} */
const partners = find("#partner");

/** @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name));

/** Shows only what matters with this opponent. */
function showChoices() {
  const { value: players } = choice("players");
  find("[name=levels]", form).hidden = players !== "hop";
  find("[name=partners]", form).hidden = players !== "two" || partners.length < 2;
  find("[name=teaching]", form).hidden = players !== "friend";
  find("[name=sides]", form).hidden = players === "two" && !partners.value && !currentPlayer().name;
}

form.addEventListener("change", showChoices);

/** @param {SavedGame} current */
function offerPartners({ partner }) {
  const others = allPlayers().filter(({ id }) => id !== currentId);
  const options = others.map((each) => new Option(nameOf(each), each.id, false, each.mark === partner));
  partners.replaceChildren(new Option(text("pages/game.partner.guest"), ""), ...options);
}

/**
 * Who sits where in a game for two. People with no names are known by their colours.
 * @param {import("service").Color} own
 */
function seats(own) {
  if (!partners.value) return currentPlayer().name ? { own, names: { [own]: currentPlayer().name } } : {};
  const [me, partner] = [currentId, partners.value].map((id) => keepPlayer(playerWith(id)) ?? playerWith(id));
  return {
    own,
    names: { [own]: nameOf(me), [other(own)]: nameOf(partner) },
    marks: { [own]: me.mark, [other(own)]: partner.mark },
  };
}

function conditions() {
  const [start, minutes] = [choice("start").value, Number(choice("minutes").value)];
  return { ...(start === "dealt" ? { xot: true } : { start }), dots: choice("dots").value !== "hidden", minutes };
}

/** The room's own page makes it. */
function newRoomLink() {
  const choices = ["side", "teach", ...Object.keys(USUAL)].map((name) => [name, choice(name).value]);
  return `room#${new URLSearchParams([["new", "1"], ...choices])}`;
}

/**
 * Opens the dialog, set to the choices of the game on the board.
 * @param {SavedGame} current
 * @param {string} level
 * @param {(setup: object) => void} onChoose Not called if the player cancels.
 */
export function chooseGame(current, level, onChoose) {
  choice("players").value = current.hop ? "hop" : "two";
  choice("strength").value = level;
  find("#aids").hidden = hasAids();
  choice("teach").value ||= "offered";
  choice("side").value = ownSide(current) ?? "black";
  choice("start").value = current.xot ? "dealt" : current.start === "victorian" ? "victorian" : "diagonal";
  choice("dots").value = current.dots ? "shown" : "hidden";
  choice("minutes").value = String(current.minutes);
  choice("scoring").value = current.scoring;
  // A choice that is folded away must not surprise.
  const isUsual = Object.entries(USUAL).every(([name, value]) => choice(name).value === value);
  find("details", form).toggleAttribute("open", !isUsual);
  offerPartners(current);
  showChoices();
  find("#unfinished").hidden = current.finished || !current.played;

  form.onsubmit = () => {
    if (new FormData(form).has("aids")) bringAids();
    if (choice("players").value === "friend") return navigate(newRoomLink());
    const own = choice("side").value === "black" ? "black" : "white";
    onChoose({
      ...conditions(),
      scoring: choice("scoring").value === "tournament" ? "tournament" : "discs",
      level: choice("strength").value,
      ...(choice("players").value === "hop" ? { hop: other(own) } : { hop: null, ...seats(own) }),
    });
  };
  dialog.showModal();
}
