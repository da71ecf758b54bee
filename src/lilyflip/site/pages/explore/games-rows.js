/** Draws the moves that were played in a position, and the list of their games. */

import { find } from "../../parts/dom.js";
import { drawChips, fill, make, setChildren, token } from "../../parts/elements.js";
import { fieldsOf, linkTo } from "../../parts/line/link.js";
import { labels, listed, region, text } from "../../shell/words.js";

const { format: grouped } = new Intl.NumberFormat(region);
const { format: percent } = new Intl.NumberFormat(region, { style: "percent" });

/** @param {number} count */
export const counted = (count) => ({ count, shown: grouped(count) });

/**
 * @param {import("service").IndexedMove[]} moves
 * @param {Record<string, string>} worth Hop's value of each move that he has weighed.
 * @param {(move: string) => void} play
 */
export function drawMoves(moves, worth, play) {
  const rows = moves.map(({ move, twins, games, wins, draws, losses }) => {
    const ended = wins + draws + losses;
    const [won, drawn, lost] = [wins, draws, losses].map((count) => percent(count / ended));
    const bar = make("span", "results");
    for (const count of [wins, draws, losses]) bar.appendChild(make("i", "")).style.flexGrow = String(count);
    const label = [
      make("b", "", move),
      make("span", "", text("pages/played.games", counted(games))),
      make("span", "hops", worth[move] ? text("pages/played.worth", { score: worth[move] }) : ""),
      ...(ended ? [bar, make("small", "", text("pages/played.results", { won, drawn, lost }))] : []),
      ...(twins.length ? [make("small", "", text("pages/played.twins", { moves: listed(twins) }))] : []),
    ];
    return { label: label.flatMap((part) => [part, " "]), run: () => play(move) };
  });
  drawChips(find("#played-moves"), rows);
}

/** @param {import("service").ListedGame[]} games */
export function drawGames(games) {
  fill(find("#played-games"), games, "li", (row, game) => {
    const { start, moves, at, event, year, result } = game;
    const names = { black: game.black ?? undefined, white: game.white ?? undefined };
    const players = /** @type {const} */ (["black", "white"]).map((side) =>
      make("b", "", token(side), make("bdi", "", names[side] ?? text("pages/shared.side-name", { side }))),
    );
    const facts = make("small", "", make("bdi", "", labels(event, year)));
    const link = row.firstElementChild ?? row.appendChild(make("a", "chip"));
    link.setAttribute("href", linkTo("review", { ...fieldsOf({ start, moves, scoring: "discs" }), ...names, at }));
    setChildren(link, ...[...players, facts, make("small", "", result ?? "")].flatMap((part) => [part, " "]));
  });
}
