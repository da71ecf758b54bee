/** The panel of what was played here, in the games that are on this device. It stays shut until there are some. */

import { find } from "../../parts/dom.js";
import { currentLook } from "../../shell/look.js";
import { tab } from "../../shell/storage/tab.js";
import { Tasks } from "../../shell/tasks.js";
import { listen } from "../../shell/visit.js";
import { text } from "../../shell/words.js";
import { connectFiles, troubleWith } from "./games-files.js";
import { counted, drawGames, drawMoves } from "./games-rows.js";
import { askLending, knownVolumes } from "./games-store.js";

const TYPING_MS = 250;
const FILTER = "played-filter";

const [opening, looking, listing] = [new Tasks(), new Tasks(), new Tasks()];
const panel = find("#played");
/** @type {HTMLFormElement} */
const filter = find("#played-filter");
const [list, files] = /** @type {HTMLDetailsElement[]} */ ([find("#played-list"), find("#played-files")]);

/** @type {{start: string, moves: string[]} | null} What is on the board. */
let line = null;
/** @type {import("service").IndexLookView | null} */
let found = null;
/** @type {import("service").ListedGame[]} */
let games = [];
/** @type {{worth: Record<string, string>, play: (move: string) => void}} */
let board = { worth: {}, play() {} };
let isStale = true;

function narrowing() {
  const fields = new FormData(filter);
  const [player, color, ...years] = ["player", "color", "since", "until"].map((name) => `${fields.get(name) ?? ""}`);
  const [since, until] = years.map((year) => (/^\d{4}$/.test(year) ? Number(year) : null));
  return { player: player.trim(), color: /** @type {import("service").Color} */ (color) || null, since, until };
}

/** @type {(parts: import("service").IndexPart[], skip: number | null, signal: AbortSignal) => Promise<import("service").IndexLookView>} */
const look = (parts, skip, signal) =>
  askLending(
    "index/look",
    { ...line, ...narrowing(), look: currentLook(), skip, parts: [...parts, ...(found?.chosen ?? [])] },
    signal,
  );

function draw() {
  panel.setAttribute("aria-busy", String(isStale));
  drawMoves(found?.moves ?? [], isStale ? {} : board.worth, (move) => {
    if (isStale) return;
    // This row may be about to go, so the focus needs somewhere to wait.
    find("#played-title").focus({ preventScroll: true });
    board.play(move);
  });
  drawGames(games);
  find("#played-more").hidden = !games.length || games.length >= (found?.count ?? 0);
}

/**
 * @param {import("service").IndexLookView | null} view
 * @param {string | null} [trouble]
 */
function show(view, trouble = null) {
  [found, isStale] = [view, false];
  const isEmpty = !view && !trouble;
  const facts = view && { ...counted(view.count), kept: counted(view.kept).shown };
  find("#played-count").textContent = trouble ?? (facts ? text("pages/played.count", facts) : "");
  find("#played-empty").hidden = !isEmpty;
  find("#played-remove").hidden = isEmpty;
  find("#played-narrow").hidden = !view;
  list.hidden = !view?.count;
  if (!view) files.open = true;
  if (list.hidden || !list.open) games = [];
  draw();
}

async function refresh() {
  if (panel.hidden || !line) return;
  listing.stop();
  isStale = true;
  draw();
  await looking.run(async (signal) => {
    try {
      const parts = await knownVolumes();
      signal.throwIfAborted();
      show(parts.length ? await look(parts, null, signal) : null);
      listGames(0);
    } catch (error) {
      signal.throwIfAborted();
      show(null, troubleWith(error));
    }
  });
}

/** @param {number} skip */
function listGames(skip) {
  if (list.hidden || !list.open || isStale) return;
  listing.run(async (signal) => {
    try {
      games = [...games.slice(0, skip), ...(await look(await knownVolumes(), skip, signal)).games];
      draw();
    } catch (error) {
      signal.throwIfAborted();
      show(null, troubleWith(error));
    }
  });
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  panel.hidden = !isOpen;
  find("#played-open").hidden = isOpen;
  refresh();
}

/** @param {{start: string, moves: string[]}} shown */
export function lookUp({ start, moves }) {
  line = { start, moves };
  return refresh();
}

/**
 * @param {Record<string, string>} worth
 * @param {(move: string) => void} play
 */
export function drawPlayed(worth, play) {
  board = { worth, play };
  if (!panel.hidden) draw();
}

export function visitPlayed() {
  line = null;
  for (const [name, value] of new URLSearchParams(tab.get(FILTER) ?? ""))
    Object.assign(filter.elements.namedItem(name) ?? {}, { value });
  find("#played-color").toggleAttribute("disabled", !narrowing().player);
  // A filter that is in force must be seen.
  if (Object.values(narrowing()).some(Boolean)) filter.closest("details")?.setAttribute("open", "");
  opening.run(async (signal) => {
    const volumes = await knownVolumes().catch(() => []);
    signal.throwIfAborted();
    setOpen(volumes.length > 0);
  });
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let typing;
filter.addEventListener("input", () => {
  find("#played-color").toggleAttribute("disabled", !narrowing().player);
  tab.set(FILTER, String(new URLSearchParams([...new FormData(filter)].map(([name, value]) => [name, `${value}`]))));
  clearTimeout(typing);
  typing = setTimeout(refresh, TYPING_MS);
});
filter.addEventListener("submit", (event) => event.preventDefault());
list.addEventListener("toggle", () => listGames(0));
find("#played-more").addEventListener("click", () => listGames(games.length));
find("#played-open").addEventListener("click", () => {
  setOpen(true);
  find("#played-title").focus();
});
listen(document, "lookchange", () => listGames(0));
listen(window, "leave", () => clearTimeout(typing));
connectFiles({
  onDrop() {
    setOpen(true);
    files.open = true;
    files.scrollIntoView({ block: "nearest" });
  },
  onChange: refresh,
});
