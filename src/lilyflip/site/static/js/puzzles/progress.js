/** What is saved about puzzles: one record for each that was tried, and the mistakes found in each game. */

import { dayOf, isDay, today } from "../days.js";
import { Store } from "../storage.js";

/**
 * @typedef {object} Result docs/reference/storage.md describes each field.
 * @property {string} id
 * @property {number | null} difficulty
 * @property {boolean} clean
 * @property {boolean} solved
 * @property {string[]} days
 * @property {string[]} [games]
 * @property {string} [missed]
 * @property {string[]} [passed]
 * @property {number} saved
 *
 * @typedef {Omit<Result, "saved">} Outcome
 * @typedef {{moves: string, mistakes: import("service").FoundMistake[], ideas?: import("service").IdeaCount[]}} Findings
 */

// The most that the server takes.
const RESULTS_SENT = 60;
const EARLIER_SENT = 5000;
const MISSES_SENT = 500;
const PASSES_SENT = 8;

/** @param {unknown} id */
const isId = (id) => typeof id === "string" && /^[0-9a-f]{8}$/.test(id);

/** @param {import("service").IdeaCount} tally */
const isTally = ({ idea, found, missed, ...rest }) =>
  typeof idea === "string" &&
  idea.length <= 40 &&
  !Object.keys(rest).length &&
  [found, missed].every((count) => Number.isInteger(count) && count >= 0 && count <= 64);

/** @type {Store<Result>} */
const results = new Store(
  "puzzle",
  (result, id) =>
    result.id === id &&
    isId(id) &&
    [null, 1, 2, 3, 4, 5].includes(result.difficulty) &&
    [result.clean, result.solved].every((flag) => typeof flag === "boolean") &&
    [result.days, result.games ?? []].every(Array.isArray) &&
    Number.isInteger(result.saved) &&
    (result.missed === undefined || [result.missed, ...result.passed].every(isDay)),
  (ours, theirs) => (theirs.saved > ours.saved ? combine(ours, theirs) : combine(theirs, ours)),
);

/** @type {Store<Findings>} Under the game's id. */
export const findings = new Store(
  "mistakes",
  (/** @type {Findings} */ { moves, mistakes, ideas = [] }) =>
    typeof moves === "string" &&
    ideas.every(isTally) &&
    mistakes.every(
      ({ id, puzzle: { position, played, scoring } }) =>
        isId(id) && [position, played, scoring].every((field) => typeof field === "string"),
    ),
  (ours, theirs) => (theirs.moves.length > ours.moves.length ? theirs : ours),
);

/**
 * The later attempt stands, but a puzzle once solved stays solved, and a miss is not forgotten.
 * @param {Result} earlier
 * @param {Result} later
 */
function combine(earlier, later) {
  const days = [...new Set([...earlier.days, ...later.days])].sort();
  const games = later.games && [...new Set([...(earlier.games ?? []), ...later.games])].sort();
  return { ...missIn(earlier), ...later, solved: earlier.solved || later.solved, days, games };
}

/**
 * When a puzzle was last missed, and when it has been solved since. A miss that was stored with no day has its time.
 * @param {Outcome & {saved?: number}} result
 */
export function missIn({ missed, passed = [], clean, saved }) {
  return missed || !clean ? { missed: missed ?? dayOf(saved ?? Date.now()), passed } : null;
}

/** @type {Map<string, Result>} What storage would not take, so that the puzzles still move on. */
const unsaved = new Map();

/** @param {string} id */
export const resultOf = (id) => unsaved.get(id) ?? results.read(id);

/** Oldest first. */
export function allResults() {
  const stored = results.readAll().filter(({ id }) => !unsaved.has(id));
  return [...stored, ...unsaved.values()].sort((a, b) => a.saved - b.saved);
}

/** @param {Outcome} attempt */
export function keep(attempt) {
  // Later than every other, even if the clock has been put back.
  const latest = { ...attempt, saved: Math.max(Date.now(), (allResults().at(-1)?.saved ?? 0) + 1) };
  const result = combine(resultOf(attempt.id) ?? latest, latest);
  if (results.write(result.id, result)) unsaved.delete(result.id);
  else unsaved.set(result.id, result);
}

/**
 * The progress as the server takes it.
 * @param {Outcome | null} [latest] One that is not kept yet.
 */
export function progress(latest) {
  const all = [...allResults().filter(({ id }) => id !== latest?.id), ...(latest ? [latest] : [])];
  const misses = all.flatMap((result) => {
    const miss = result.difficulty && missIn(result);
    return miss ? [{ id: result.id, missed: miss.missed, passed: miss.passed.slice(-PASSES_SENT) }] : [];
  });
  return {
    today: today(),
    misses: misses.sort((a, b) => a.passed.length - b.passed.length).slice(0, MISSES_SENT),
    results: all.slice(-RESULTS_SENT).map(({ id, difficulty, clean }) => ({ id, difficulty, clean })),
    earlier: all.slice(-RESULTS_SENT - EARLIER_SENT, -RESULTS_SENT).map(({ id }) => id),
  };
}
