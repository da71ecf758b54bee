/**
 * Puts a plain notice in place of the page if the browser is too old. The scripts of this folder are not modules, and
 * keep to old syntax, so that any browser can run them. They share their names with each other and with the shell.
 */

function hasNewScripting() {
  return typeof Array.prototype.findLastIndex === "function" && typeof AbortSignal.timeout === "function";
}

function isNewEnough() {
  return (
    hasNewScripting() &&
    CSS.supports("selector(:has(a))") &&
    getComputedStyle(document.body).getPropertyValue("--nested-rules").trim() !== "dropped" &&
    typeof HTMLDialogElement === "function"
  );
}

function turnAway() {
  document.body.className = "too-old";
  /** @type {HTMLElement} */ (document.getElementById("old-browser")).hidden = false;
}

addEventListener("load", () => isNewEnough() || turnAway());
