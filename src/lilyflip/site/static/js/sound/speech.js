/** Read aloud. Only voices on the device are used, since the others send the words away. */

import { isOn } from "../settings.js";
import { language } from "../words.js";

// Some browsers never say that a voice has finished.
const LONGEST_WAIT_MS = 10_000;

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
/** @type {Promise<unknown>} */
let speaking = Promise.resolve();

// Asking starts the loading of the voices.
if (isOn("speech")) synthesis?.getVoices();
addEventListener("pagehide", hush);

export function hush() {
  if (synthesis?.speaking) synthesis.cancel();
}

/**
 * Cuts short whatever was being read.
 * @param {string} words
 * @returns {boolean} Whether they are being read.
 */
export function readAloud(words) {
  if (!synthesis || !words || !isOn("speech")) return false;
  const voices = synthesis.getVoices();
  const own = voices.filter(({ localService, lang }) => localService && lang.startsWith(language));
  if (voices.length && !own.length) return false;
  // In small letters, a voice takes "a1" for a word.
  const utterance = new SpeechSynthesisUtterance(words.replace(/\b[a-h][1-8]\b/g, (square) => square.toUpperCase()));
  const voice =
    own.find((each) => each.default) ?? own.find(({ lang }) => navigator.languages.includes(lang)) ?? own[0];
  Object.assign(utterance, { lang: voice?.lang ?? language, rate: 0.95, pitch: 1.15 }, voice && { voice });
  speaking = new Promise((resolve) => {
    utterance.onend = resolve;
    utterance.onerror = resolve;
    AbortSignal.timeout(LONGEST_WAIT_MS).onabort = resolve;
  });
  hush();
  synthesis.speak(utterance);
  return true;
}

export const finishedReading = () => speaking;
