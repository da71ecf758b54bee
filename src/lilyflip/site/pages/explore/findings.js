/** What the searches on this page have found. The service is told, so that it never answers with less. */

/** @typedef {import("service").SearchFinding} Finding */

// The most that the service takes.
const MOST_SENT = 64;

/** @type {Record<import("service").Scoring, Map<string, Finding>>} */
const kept = { discs: new Map(), tournament: new Map() };

/** @type {(scoring: import("service").Scoring, values: import("service").Values) => unknown} */
export const keepFinding = (scoring, { finding }) => finding && kept[scoring].set(finding.position, finding);

/** @type {(scoring: import("service").Scoring, position?: string) => Finding[]} Those whose boards are most like this one. */
export function findingsNear(scoring, position = "") {
  /** @param {Finding} finding */
  const distance = (finding) => [...finding.position].filter((disc, index) => disc !== position[index]).length;
  return [...kept[scoring].values()].sort((a, b) => distance(a) - distance(b)).slice(0, MOST_SENT);
}
