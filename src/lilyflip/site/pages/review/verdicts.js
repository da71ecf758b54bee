/** How each verdict is written. A sign goes with every colour, so that no verdict is told by colour alone. */

import { make } from "../../parts/elements.js";
import { text } from "../../shell/words.js";

/** @typedef {import("service").JudgedMove["verdict"]} Verdict */

export const VERDICTS = {
  forced: { sign: "=", faulty: false },
  best: { sign: "★", faulty: false },
  good: { sign: "✓", faulty: false },
  slip: { sign: "?!", faulty: true },
  mistake: { sign: "?", faulty: true },
  blunder: { sign: "??", faulty: true },
};

/** @param {Verdict} verdict */
export const verdictName = (verdict) => text("pages/review.verdict", { verdict });

/** @param {Verdict} verdict */
export function badge(verdict) {
  const sign = make("span", "badge");
  Object.assign(sign.dataset, { verdict, sign: VERDICTS[verdict].sign });
  sign.setAttribute("aria-hidden", "true");
  return sign;
}
