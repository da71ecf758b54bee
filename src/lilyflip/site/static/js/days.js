/** Days of the calendar, written as 2026-01-31. */

/** @param {any} day */
export const isDay = (day) => new Date(day).toJSON()?.slice(0, 10) === day;

/** The date where the player is. */
export const today = () => dayOf(Date.now());

/**
 * @param {number} time
 * @returns {string}
 */
export function dayOf(time) {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toJSON()?.slice(0, 10) ?? today();
}
