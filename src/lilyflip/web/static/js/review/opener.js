/** Takes a game from pasted text or a file, and lets the player choose when there are several. */

import { ask, Refusal } from "../api.js";
import { find } from "../dom.js";
import { button, make, token } from "../study/elements.js";
import { attempt } from "../study/stage.js";

/** @typedef {import("../study/answers.js").FoundGame} FoundGame */

const MEGABYTE = 2 ** 20;

export class Opener {
  #onGame;
  #task = new AbortController();
  #source = new Blob();
  /** @type {HTMLInputElement} */
  #search = find("#search");

  /**
   * @param {(game: FoundGame) => void} onGame
   * @param {() => void} onDrop A file may be dropped on a review that is open.
   */
  constructor(onGame, onDrop) {
    this.#onGame = onGame;
    /** @type {HTMLTextAreaElement} */
    const text = find("#pasted");
    /** @type {HTMLInputElement} */
    const chooser = find("#file");
    find("#paste").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#read(new Blob([text.value]));
    });
    find("#choose").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.#read(chooser.files[0]);
      chooser.value = "";
    });
    find("#narrow").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#list(0);
    });
    document.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    document.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      onDrop();
      this.#read(event.dataTransfer.files[0]);
    });
  }

  /**
   * Says why a game cannot be opened.
   * @param {string} cause
   * @param {FoundGame} [game] Its legal part.
   */
  complain(cause, game) {
    const count = game?.moves.length;
    const label = count === 1 ? "Review the first move" : `Review the first ${count} moves`;
    const offer = game && count ? [button("button", () => this.#onGame(game), label)] : [];
    find("#problem").replaceChildren(...(cause ? [make("p", "", cause), ...offer] : []));
    if (cause) find("#problem").scrollIntoView({ block: "nearest" });
  }

  /** @param {Blob} source */
  #read(source) {
    this.#source = source;
    this.#search.value = "";
    find("#several").hidden = true;
    this.#list(0);
  }

  /** @param {number} after The number of the last game that is already listed. */
  #list(after) {
    this.#task.abort();
    this.#task = new AbortController();
    this.complain("");
    const task = async (/** @type {AbortSignal} */ signal) => {
      const request = { content: await encode(this.#source), find: this.#search.value, after };
      const { games, more } = await ask("import", request, signal);
      if (games.length === 1 && find("#several").hidden) this.#choose(games[0]);
      else this.#offer(games, after, more);
    };
    attempt(task, this.#task.signal, (cause) => this.complain(`That can't be opened: ${cause}.`));
  }

  /**
   * @param {FoundGame[]} games
   * @param {number} after
   * @param {boolean} more
   */
  #offer(games, after, more) {
    const rows = games.map((game) => {
      const choice = button("chip", () => this.#choose(game), ...describe(game));
      return make("li", "", choice);
    });
    if (!after) find("#found").replaceChildren();
    find("#found").append(...rows);
    find("#none-found").hidden = games.length > 0;
    find("#more").hidden = !more;
    find("#more").onclick = () => this.#list(games[games.length - 1].number);
    find("#several").hidden = false;
    rows[0]?.querySelector("button")?.focus();
  }

  /** @param {FoundGame} game */
  #choose(game) {
    if (game.error) this.complain(`This game has a problem (${game.error}).`, game);
    else this.#onGame(game);
  }
}

/** @param {FoundGame} game */
function describe({ number, black, white, result, moves, error }) {
  const players = [token("black"), make("bdi", "", black ?? "?"), " ", token("white"), make("bdi", "", white ?? "?")];
  const length = `${moves.length} ${moves.length === 1 ? "move" : "moves"}`;
  const about = [`Game ${number}`, length, error ? "has a problem" : result].filter(Boolean).join(" · ");
  const title = black || white ? players : [moves.slice(0, 6).join(" ") || "A position"];
  return [make("b", "", ...title), " ", make("small", "", about)];
}

/**
 * The bytes in base 64. Only the server knows what encoding or format they are in.
 * @param {Blob} source
 * @returns {Promise<string>}
 */
function encode(source) {
  const limit = Number(find("#file").dataset.limit);
  return new Promise((resolve, reject) => {
    if (source.size > limit) throw new Refusal(`it is larger than ${limit / MEGABYTE} MB`);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Refusal("the browser could not read it"));
    reader.readAsDataURL(source);
  });
}
