/** The masthead's More: a few more pages, the language, and the switches for the look and for sound. */

import { closeOnTapOutside, findDialog } from "../parts/dialogs.js";
import { find } from "../parts/dom.js";
import { playMove } from "../parts/sound/effects.js";
import { chosenVoice, hush, onVoices, readAloud } from "../parts/sound/speech.js";
import { currentLook, switchLook } from "./look.js";
import { notify } from "./notices.js";
import { isOn, setOn, settings } from "./storage/settings.js";
import { language, text } from "./words.js";

// Voices are loaded only once they are asked for.
const VOICES_MS = 1000;

export function offerMenu() {
  const dialog = findDialog("#menu");
  const [look, sound, speech] = /** @type {HTMLInputElement[]} */ ([
    find("#look"),
    find("#sound"),
    find("#read-aloud"),
  ]);
  closeOnTapOutside(dialog);
  find("#open-menu").addEventListener("click", () => {
    [look.checked, sound.checked, speech.checked] = [currentLook() === "classic", isOn("sound"), isOn("speech")];
    dialog.showModal();
  });
  find("nav", dialog).addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("a")) dialog.close();
  });
  /** @type {HTMLSelectElement} */
  const languages = find("#language");
  languages.addEventListener("change", async () => {
    const wanted = languages.value;
    const isThere = await canShow(addressIn(wanted));
    if (languages.value !== wanted) return;
    if (isThere && settings.write("language", { language: wanted })) return location.replace(addressIn(wanted));
    if (!isThere) notify(text("pages/shared.network.no-language"), { brief: true });
    languages.value = language;
    dialog.close();
  });
  look.addEventListener("change", switchLook);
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
