/** The latest answers that pages open with, so that a board is drawn while Python is still starting. */

import { keep, recall } from "./caches.js";

const NAME = `answers ${document.documentElement.dataset.edition}`;
const OPENING = [
  ...["lessons", "puzzles/next", "endgames/open", "explore/line", "openings/open"],
  ...["history/table", "history/lessons", "history/path", "history/endgames", "history/cards"],
];
const MOST = 24;
// Writing them all takes a while, and the page that asked has better things to do first.
const WRITE_AFTER_MS = 500;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let writing;

/** @type {Promise<Map<string, string>>} */
const answers = recall(NAME).then((kept) => new Map(kept && JSON.parse(new TextDecoder().decode(kept))));

/**
 * A bundle's name stands for its text. The moment of asking and the kept scores make no difference to these answers.
 * @param {string} operation
 * @param {any} request
 */
function keyOf(operation, { now, today, writer, shelves, bundles, scores, ...rest }) {
  const names = bundles?.map((/** @type {{name: string}} */ { name }) => name).sort();
  const fields = Object.entries({ ...rest, names }).filter(([, value]) => value !== undefined);
  return JSON.stringify([operation, fields.sort()]);
}

/**
 * The same question about a history, as it will be asked once the answer's changes are stored.
 * @param {import("service").TableRequest} request
 * @param {{changes: import("service").Change[], view: any}} answer
 */
function askedAgain(request, { changes, view }) {
  const game = view.game?.id;
  const own = changes.filter(({ partner }) => !partner);
  const bundles = [...(request.bundles ?? []), ...own].filter(
    ({ shelf, name }) =>
      (game ? shelf === `game/${game}` : request.shelves?.includes(shelf)) &&
      !own.some((each) => !each.text && each.name === name),
  );
  return { ...request, game, deeds: [], bundles: [...new Map(bundles.map((each) => [each.name, each])).values()] };
}

/**
 * @param {string} operation
 * @param {object} request
 */
export const recallAnswer = async (operation, request) => (await answers).get(keyOf(operation, request));

/**
 * @param {string} operation
 * @param {any} request
 * @param {string} view
 */
export async function keepAnswer(operation, request, view) {
  if (!OPENING.includes(operation)) return;
  if ("bundles" in request) {
    const answer = JSON.parse(view);
    if (!answer.view) return;
    [request, view] = [askedAgain(request, answer), JSON.stringify({ ...answer, changes: [], done: [], gone: [] })];
  }
  const [latest, key] = [await answers, keyOf(operation, request)];
  if (latest.get(key) === view) return;
  latest.delete(key);
  latest.set(key, view);
  for (const old of [...latest.keys()].slice(0, -MOST)) latest.delete(old);
  clearTimeout(writing);
  writing = setTimeout(() => keep(NAME, JSON.stringify([...latest])), WRITE_AFTER_MS);
}
