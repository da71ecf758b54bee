/** A page's two dealings with a history: it notes what the player does, and asks Python what that all comes to. */

import { currentLook } from "../look.js";
import { notify } from "../notices.js";
import { allPlayers, currentId, isRemoved } from "../players/roster.js";
import { GROUP, keysOf, local, MEMBER, randomName } from "../storage/storage.js";
import { ask } from "../transport/api.js";
import { text } from "../words.js";
import { forgetScores } from "./scores.js";
import { Store } from "./store.js";

/**
 * @typedef {import("../transport/transport.js").Operation} Operation
 * @typedef {{[Name in Operation]: import("../transport/transport.js").ViewOf<Name> extends {needs: {}} ? Name : never}[Operation]} Question
 */

/**
 * @template {Question} Name
 * @typedef {import("../transport/transport.js").ViewOf<Name> extends {view: infer View} ? NonNullable<View> : never} Answer
 */

/**
 * @template {Question} Name
 * @typedef {Omit<import("../transport/transport.js").ViewOf<"history/record">, "view"> & {view: Answer<Name>}} Consulted
 */

export const LAST_IMPORT = "lilyflip-import";
const UNDOABLE_MS = 24 * 60 * 60 * 1000;
// Nothing goes to a group's server meanwhile, since it would keep the import.
const UNDOABLE_IN_GROUP_MS = 2 * 60 * 1000;

/** @returns {import("../../parts/backup/importing.js").Import | null} While it can be undone. */
export function lastImport() {
  const last = local.read(LAST_IMPORT);
  const lasts = local.keysUnder(GROUP).length ? UNDOABLE_IN_GROUP_MS : UNDOABLE_MS;
  return last?.version === 1 && Date.now() - last.at < lasts ? last : null;
}

const RECORD = ["games", "ideas", "lessons", "puzzles", "endgames", "work"];
/** @type {Partial<Record<Question, string[]>>} Python asks for any that are missing, so this only saves a journey. */
const SHELVES = {
  "history/games": ["games"],
  "history/copy": ["games"],
  "history/match": ["games"],
  "history/progress": RECORD,
  "history/path": RECORD,
  "history/badges": RECORD,
  "history/place": ["lessons", "puzzles"],
  "history/puzzles": ["games", "mistakes", "puzzles", "lessons"],
  "history/report": ["games", "costs"],
  "history/work": RECORD,
  "history/lessons": ["lessons"],
  "history/endgames": ["endgames"],
  "history/counting": ["endgames"],
  "history/openings": ["openings", "studies"],
  "history/studies": ["studies"],
};

const writer = randomName();
let [count, latest, storing] = [0, 0, Promise.resolve()];

/** A pupil's device with a slow clock goes by the class's. */
const now = () => Date.now() + (local.read(MEMBER + currentId)?.behind ?? 0);

/** The date where the player is. */
export const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toJSON().slice(0, 10);

/**
 * It is safe at once, and is recorded by the next question from any page. history/deeds.py has the kinds.
 * @param {{kind: string} & Record<string, unknown>} deed
 * @param {string} [replacing] An earlier note that this makes needless.
 * @returns {string} The note's name.
 */
export function note(deed, replacing) {
  // A player who has just been removed must not come back with a page's last note.
  if (isRemoved()) return "";
  const store = new Store(currentId);
  [count, latest] = [count + 1, Math.max(now(), latest)];
  store.setDeed(`${writer}.${count}`, JSON.stringify({ ...deed, version: 1, writer, count, at: latest, day: today() }));
  if (replacing) store.setDeed(replacing, null);
  return `${writer}.${count}`;
}

/** Has the notes recorded now, for when the page has no question. */
export const record = () => consult("history/record", {}, new AbortController().signal);

/**
 * @template {Question} Name
 * @param {Name} operation
 * @param {import("../transport/transport.js").RequestOf<Name>} request
 * @param {AbortSignal} signal
 * @param {{player?: string, onAway?: () => void}} [options]
 * @returns {Promise<Answer<Name>>}
 */
export async function consult(operation, request, signal, { player = currentId, onAway } = {}) {
  await upgraded(player);
  await storing;
  const store = new Store(player);
  const answer = await exchange(store, operation, request, () => store.deeds(), signal, onAway);
  storing = keep(store, answer);
  // The deeds stay until their entries are stored, so a move can be shown without waiting for the disk.
  if (operation !== "history/table") await storing;
  if (answer.has_damage) notify(text("pages/shared.storage.set-aside"), { once: true });
  signal.throwIfAborted();
  return answer.view;
}

/**
 * @param {Store} store
 * @param {{changes: import("service").Change[], done: string[]}} answer
 */
async function keep(store, { changes, done }) {
  for (const { id, mark } of changes.some(({ partner }) => partner) ? allPlayers() : []) {
    const theirs = changes.filter(({ partner }) => partner === mark && id !== store.player);
    // The game that two have played is now the partner's latest too.
    if (theirs.length) local.remove(`${keysOf(id).history}game`);
    await new Store(id).change(theirs);
  }
  await store.change(changes.filter(({ partner }) => !partner));
  for (const name of done) store.setDeed(name, null);
}

/**
 * Asks until the request has brought every shelf that is needed. It stores no change.
 * @template {Question} Name
 * @param {Store} store
 * @param {Name} operation
 * @param {import("../transport/transport.js").RequestOf<Name>} request
 * @param {() => import("service").WaitingDeed[]} notes
 * @param {AbortSignal} signal
 * @param {() => void} [onAway]
 * @returns {Promise<Consulted<Name>>}
 */
export async function exchange(store, operation, request, notes, signal, onAway) {
  const { game, games = [], shelves: asked = [] } = /** @type {any} */ (request);
  for (let needed = [...asked, ...(SHELVES[operation] ?? [])]; ; ) {
    // Deeds are read first, because they are forgotten only after their entries are stored.
    const deeds = notes();
    const named = deeds.flatMap(({ text }) =>
      [...text.matchAll(/"(?:game|leaving)":"([\w.-]+)"/g)].map(([, id]) => id),
    );
    const shelves = [...new Set([...needed, ...[game ?? [], games, named].flat().map((id) => `game/${id}`)])];
    const { bundles, isWhole } = await store.read(shelves);
    const moment = { now: now(), today: today(), writer: randomName(), look: currentLook() };
    const history = { shelves, bundles, deeds, is_whole: isWhole, undoable: lastImport()?.batch };
    /** @type {any} */
    const answer = await ask(operation, { ...request, ...moment, ...history }, signal, onAway);
    forgetScores(store.player, answer.gone);
    if (!answer.needs.length) return answer;
    needed = [...needed, ...answer.needs];
  }
}

/** @param {string} player */
export const hasEarlierRecords = (player) =>
  Boolean(local.get(`lilyflip-archive:${player}`)) ||
  local.keysUnder(keysOf(player).records).some((name) => !name.startsWith("setting:"));

/** @param {string} player */
export const hasHistory = (player) => !new Store(player).isEmpty || hasEarlierRecords(player);

/**
 * Waits until what an earlier release stored is in the history. That is tried once on a page.
 * @param {string} player
 */
export async function upgraded(player) {
  if (hasEarlierRecords(player)) await (await import("./upgrading.js")).upgradeOnce(player);
}
