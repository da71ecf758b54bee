/**
 * A plain host serves the page `lessons` only as the folder `lessons/`. This gives the page its usual address back
 * before any other script runs, and so makes its <base> needless.
 */

function useUsualAddress() {
  const { page } = document.documentElement.dataset;
  const path = location.pathname.replace(/\/(index\.html)?$/, page ? "" : "/");
  if (path !== location.pathname) history.replaceState(history.state, "", path + location.search + location.hash);
  const base = document.querySelector("base");
  if (base) base.remove();
}

useUsualAddress();
