/** The masthead's More: every page, the language, and the switches for sound. */

import { find } from "./dom.js";
import { closeOnTapOutside, findDialog } from "./parts/dialogs.js";
import { isOn, setOn, settings } from "./settings.js";
import { playMove } from "./sound/effects.js";
import { chosenVoice, hush, onVoices, readAloud } from "./sound/speech.js";
import { language, text } from "./words.js";

// Voices are loaded only once they are asked for.
const VOICES_MS = 1000;

export function offerMenu() {
  const dialog = findDialog("#menu");
  const [sound, speech] = /** @type {HTMLInputElement[]} */ ([find("#sound"), find("#read-aloud")]);
  closeOnTapOutside(dialog);
  find("#open-menu").addEventListener("click", () => {
    [sound.checked, speech.checked] = [isOn("sound"), isOn("speech")];
    dialog.showModal();
  });
  find("nav", dialog).addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("a")) dialog.close();
  });
  /** @type {HTMLSelectElement} */
  const languages = find("#language");
  languages.addEventListener("change", () => {
    // The page that loads then leaves for that language.
    if (settings.write("language", { language: languages.value })) location.reload();
    languages.value = language;
  });
  sound.addEventListener("change", () => {
    setOn("sound", sound.checked);
    playMove(2);
  });
  const showLackOfVoice = () => {
    find("#no-voice").hidden = !speech.checked || Boolean(chosenVoice());
  };
  onVoices(showLackOfVoice);
  speech.addEventListener("change", () => {
    setOn("speech", speech.checked);
    hush();
    readAloud(text("pages/shared.menu.reading"));
    setTimeout(showLackOfVoice, speech.checked ? VOICES_MS : 0);
  });
}
