/** Puts a plain notice in place of the page if the browser is too old. Not a module, so that any browser can run it. */

function isNewEnough() {
  return (
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    getComputedStyle(document.body).getPropertyValue("--nested-rules").trim() !== "dropped" &&
    typeof HTMLDialogElement === "function" &&
    typeof Array.prototype.findLastIndex === "function" &&
    typeof AbortSignal.timeout === "function"
  );
}

function turnAwayIfOld() {
  if (isNewEnough()) return;
  document.body.className = "too-old";
  /** @type {HTMLElement} */ (document.getElementById("old-browser")).hidden = false;
}

// WebKit runs deferred scripts before the style sheets have come.
addEventListener("load", turnAwayIfOld);
