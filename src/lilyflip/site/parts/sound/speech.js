/** Read aloud. Only voices on the device are used, since the others send the words away. */

import { isOn } from "../../shell/storage/settings.js";
import { language } from "../../shell/words.js";

// A browser may ignore words with no event, and some never say that a voice has finished.
const [LONGEST_START_MS, LONGEST_WAIT_MS] = [1000, 10_000];
// Apple's joke and robot voices, which Safari lists first. It translates their names, but not their URIs.
const NOVELTY =
  /\b(Albert|(Bad|Good) ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Grand[mp]a|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
/** @type {Promise<unknown>} */
let speaking = Promise.resolve();
/** @type {{words: string} | null} The latest words, until a voice starts on them. */
let unsaid = { words: "" };

// Asking starts the loading of the voices.
if (isOn("speech")) synthesis?.getVoices();
onVoices(() => unsaid?.words && speak(unsaid));
// iOS is mute on each page until it has been asked to speak inside a tap, if only to say nothing.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => unsaid && speak(unsaid), { capture: true });
addEventListener("leave", () => {
  unsaid &&= { words: "" };
  hush();
});

/** @param {() => void} listener */
export function onVoices(listener) {
  synthesis?.addEventListener("voiceschanged", listener);
}

/** The device's best voice for the page's language, if it has one yet. */
export function chosenVoice() {
  // Safari marks every voice as the default, so that cannot come first.
  const rank = (/** @type {SpeechSynthesisVoice} */ voice) =>
    (NOVELTY.test(`${voice.name} ${voice.voiceURI}`) ? 4 : 0) +
    (voice.default ? 0 : 2) +
    (navigator.languages.includes(voice.lang) ? 0 : 1);
  const own = synthesis?.getVoices().filter(({ localService, lang }) => localService && lang.startsWith(language));
  return own?.sort((one, other) => rank(one) - rank(other)).at(0);
}

export function hush() {
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/**
 * Cuts short whatever was being read. Words that cannot be read yet wait for a voice or a tap.
 * @param {string} words
 */
export function readAloud(words) {
  if (!words || !isOn("speech")) return;
  unsaid = { words };
  speak(unsaid);
}

/** @param {{words: string}} line */
function speak(line) {
  const voice = isOn("speech") && chosenVoice();
  if (!voice) return;
  // In small letters, a voice takes "a1" for a word.
  const utterance = new SpeechSynthesisUtterance(line.words.replace(/\b[a-h][1-8]\b/g, (name) => name.toUpperCase()));
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95, pitch: 1.15 });
  speaking = new Promise((resolve) => {
    const neverStarted = AbortSignal.timeout(LONGEST_START_MS);
    neverStarted.onabort = utterance.onend = utterance.onerror = resolve;
    utterance.onstart = () => {
      if (unsaid === line) unsaid = null;
      neverStarted.onabort = null;
      AbortSignal.timeout(LONGEST_WAIT_MS).onabort = resolve;
    };
  });
  hush();
  synthesis?.speak(utterance);
}

export const finishedReading = () => speaking;
