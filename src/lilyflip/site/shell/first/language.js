/**
 * Leaves for this page in the player's language, or else the browser's, before anything is drawn. English is at the
 * top of the site, and each other language in a folder.
 */

/** The setting that storage/settings.js stores, for the player whom players/roster.js has chosen. */
function chosenLanguage() {
  try {
    const player = sessionStorage.getItem("lilyflip-chosen") || localStorage.getItem("lilyflip-chosen") || "first";
    const prefix = player === "first" ? "lilyflip:" : `lilyflip@${player}:`;
    return JSON.parse(localStorage.getItem(`${prefix}setting:language`) || "{}").language;
  } catch (_error) {
    return undefined;
  }
}

function wantedLanguage() {
  const offered = String(document.documentElement.dataset.languages).split(" ");
  const liked = [chosenLanguage()].concat(navigator.languages.map((each) => each.split("-")[0]));
  return liked.find((each) => offered.indexOf(each) >= 0) || "en";
}

/** @param {string} language */
function addressIn(language) {
  const { top, page } = document.documentElement.dataset;
  const folder = language === "en" ? "" : `${language}/`;
  return new URL(top + folder + page, location.href) + location.search + location.hash;
}

/** @returns {Promise<void>} Settles only if the page stays: it is in that language, or the other cannot be had. */
function goToLanguage() {
  const { lang, style } = document.documentElement;
  if (wantedLanguage() === lang) return Promise.resolve();
  const address = addressIn(wantedLanguage());
  style.visibility = "hidden";
  return new Promise((stay) => {
    (hasNewScripting() ? canShow(address) : Promise.resolve(true)).then((isThere) => {
      if (isThere) return location.replace(address);
      style.visibility = "";
      stay();
    });
  });
}

// biome-ignore lint/correctness/noUnusedVariables: shell/shell.js waits for it
const staying = goToLanguage();
