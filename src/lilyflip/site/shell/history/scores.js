/**
 * Keeps what the coach's search has found in a game, so that no move is judged twice. Only Python understands the texts.
 * They are a cache beside the history: the latest games have them, and an export does not.
 */

import { currentId, isRemoved } from "../players/roster.js";
import { local, SCORES } from "../storage/storage.js";

/** @typedef {import("service").Scores} Scores */

const VERSION = 1;
// Of all the device's players together. Each is about 12,000 characters.
const MOST_GAMES = 40;
// Beyond these, the service would refuse the request.
const [LAST_PLY, LONGEST] = [64, 1400];

/** @type {(player: string, game: string) => string} */
const keyOf = (player, game) => `${SCORES}${player}:${game}`;

/**
 * @param {string} player
 * @param {string[]} [games] All of the player's by default.
 */
export function forgetScores(player, games = local.keysUnder(keyOf(player, ""))) {
  for (const game of games) local.remove(keyOf(player, game));
}

export class GameScores {
  /** @type {Map<string, Scores>} */
  #known = new Map();
  #key = "";
  #wasStored = false;

  /** @param {string} [game] Without an id, they last as long as this object. */
  constructor(game) {
    if (game) this.keepWith(game);
  }

  /** @param {string} game */
  keepWith(game) {
    const hasOwn = this.#known.size > 0;
    this.#key = keyOf(currentId, game);
    this.#load();
    if (hasOwn) this.#store();
  }

  /**
   * For a request.
   * @param {{ply?: number, deep?: boolean}} [which] Every ply by default.
   */
  texts({ ply, deep = false } = {}) {
    const wanted = [...this.#known.values()].filter((each) => each.deep === deep && (ply ?? each.ply) === each.ply);
    return wanted.map(({ text }) => text);
  }

  /** @param {Scores[] | null} [found] From an answer. */
  add(found) {
    if (!found?.length) return;
    // Another tab may have found others.
    this.#load();
    for (const each of found) this.#known.set(placeOf(each), each);
    this.#store();
  }

  #load() {
    const stored = this.#key && local.read(this.#key);
    // Their game or their player has been removed, perhaps in another tab, and they must not come back.
    if (this.#wasStored && !stored) this.#key = "";
    this.#wasStored = Boolean(stored);
    for (const row of stored?.version === VERSION && Array.isArray(stored.scores) ? stored.scores : []) {
      const [ply, deep, text] = Array.isArray(row) ? row : [];
      const isSound = Number.isInteger(ply) && ply >= 0 && ply <= LAST_PLY && /^[\w+/=~. -]+$/.test(text);
      const scores = { ply, deep: Boolean(deep), text: String(text) };
      if (isSound && scores.text.length <= LONGEST && !this.#known.has(placeOf(scores))) {
        this.#known.set(placeOf(scores), scores);
      }
    }
  }

  #store() {
    // A player who has just been removed must not come back with a late answer.
    if (!this.#key || isRemoved()) return;
    if (!local.get(this.#key)) makeRoom();
    const scores = [...this.#known.values()].map(({ ply, deep, text }) => [ply, Number(deep), text]);
    this.#wasStored = local.set(this.#key, JSON.stringify({ version: VERSION, at: Date.now(), scores }));
  }
}

/** @param {Scores} scores */
const placeOf = ({ ply, deep }) => `${ply} ${deep}`;

function makeRoom() {
  const keys = local.keysUnder(SCORES).map((rest) => SCORES + rest);
  if (keys.length < MOST_GAMES) return;
  const times = new Map(keys.map((key) => [key, Number(local.read(key)?.at) || 0]));
  const latestFirst = keys.sort((a, b) => Number(times.get(b)) - Number(times.get(a)));
  for (const key of latestFirst.slice(MOST_GAMES - 1)) local.remove(key);
}
