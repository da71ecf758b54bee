/** What stands round the board: the banner, the buttons and the player's progress. */

import { enable, find, setData } from "../dom.js";
import { make } from "../study/elements.js";
import { unseenGames, waitingMistakes } from "./mistakes.js";
import { allResults, today } from "./progress.js";

const TRAIL = 10;

/**
 * @param {string} selector
 * @param {number | null} count
 */
function showStars(selector, count) {
  const stars = find(selector);
  const all = [...stars.querySelectorAll("i")];
  stars.hidden = count === null;
  stars.ariaLabel = `Difficulty ${count} of ${all.length}`;
  for (const [index, star] of all.entries()) setData(star, "lit", index < (count ?? 0));
}

/**
 * @param {import("./answers.js").Puzzle} puzzle
 * @param {boolean} isDaily
 */
export function showBanner({ title, difficulty, fair, view }, isDaily) {
  find("#theme").textContent = title;
  find("#occasion").textContent = isDaily ? "Today's puzzle" : "";
  setData(find("#player"), "color", view.turn);
  showStars("#difficulty", difficulty);
  showStars("#fair", fair);
}

/**
 * The two buttons change their words and never leave, so that the keyboard's focus stays put.
 * @param {"Hint" | "Show me" | "Try again" | "Explore"} help
 * @param {boolean} [ready]
 */
export function showButtons(help, ready = true) {
  const solved = help === "Explore";
  find("#help").textContent = help;
  find("#help").classList.toggle("primary", help === "Try again");
  enable(find("#help"), ready);
  find("#next").textContent = solved ? "Next puzzle" : "Skip";
  find("#next").classList.toggle("primary", solved);
  setData(find(".banner"), "solved", solved);
}

export function showProgress() {
  const results = allResults();
  const days = new Set(results.flatMap((result) => result.days));
  const waiting = waitingMistakes().length;
  const date = new Date().toLocaleDateString("en", { month: "long", day: "numeric" });
  find("#solved").textContent = String(results.filter((result) => result.solved).length);
  find("#days").textContent = String(days.size);
  find("#daily-note").textContent = days.has(today()) ? "Solved! More tomorrow" : date;
  const none = unseenGames().length ? "Let Hop look" : "None waiting";
  find("#own-note").textContent = waiting ? `${waiting} to put right` : none;
  find("#trail").replaceChildren(...results.slice(-TRAIL).map(footprint));
}

/** @param {import("./progress.js").Result} result */
function footprint({ clean, solved }) {
  const words = clean ? "Solved at the first try" : solved ? "Solved" : "Not solved yet";
  const item = make("li", "", make("span", "visually-hidden", words));
  item.title = words;
  setData(item, "solved", solved);
  setData(item, "clean", clean);
  return item;
}
