/** How each verdict is written. A sign goes with every colour, so that no verdict is told by colour alone. */

import { make } from "../study/elements.js";

/** @typedef {import("service").JudgedMove["verdict"]} Verdict */

export const VERDICTS = {
  forced: { name: "No choice", sign: "=", faulty: false },
  best: { name: "Best", sign: "★", faulty: false },
  good: { name: "Good", sign: "✓", faulty: false },
  slip: { name: "Slip", sign: "?!", faulty: true },
  mistake: { name: "Mistake", sign: "?", faulty: true },
  blunder: { name: "Blunder", sign: "??", faulty: true },
};

/** @param {Verdict} verdict */
export function badge(verdict) {
  const sign = make("span", "badge");
  Object.assign(sign.dataset, { verdict, sign: VERDICTS[verdict].sign });
  sign.setAttribute("aria-hidden", "true");
  return sign;
}
