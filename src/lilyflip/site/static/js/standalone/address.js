/**
 * A plain host serves the page `lessons` only as the folder `lessons/`. This gives the page its usual address back
 * before any other script runs, and so makes its <base> needless.
 */

history.replaceState(
  history.state,
  "",
  location.pathname.replace(/\/(index\.html)?$/, "") + location.search + location.hash,
);
document.querySelector("base")?.remove();
