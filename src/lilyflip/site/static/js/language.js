/**
 * Leaves for this page in the player's language, or else the browser's. English is at the top of the site, and each
 * other language in a folder. Not a module, so that it runs before anything is drawn or fetched, in any browser.
 */

/** The setting that settings.js stores, for the player that players/roster.js would choose. */
function chosenLanguage() {
  try {
    const player = sessionStorage.getItem("lilyflip-chosen") || localStorage.getItem("lilyflip-chosen") || "first";
    const prefix = player === "first" ? "lilyflip:" : `lilyflip@${player}:`;
    return JSON.parse(localStorage.getItem(`${prefix}setting:language`) || "{}").language;
  } catch (_error) {
    return undefined;
  }
}

function goToLanguage() {
  const { lang, dataset } = document.documentElement;
  const offered = String(dataset.languages).split(" ");
  const liked = [chosenLanguage()].concat(navigator.languages.map((each) => each.split("-")[0]));
  const wanted = liked.find((each) => offered.indexOf(each) >= 0) || "en";
  if (wanted === lang) return;
  const page = `${dataset.top}${wanted === "en" ? "" : `${wanted}/`}${dataset.page}`;
  location.replace(new URL(page, document.baseURI) + location.search + location.hash);
}

goToLanguage();
