/** The clocks of static_site.py. They run in the page, so that the driver's own delays are in none of the times. */

{
  const find = (selector) => document.querySelector(selector);
  const anyOf = (selector, all = document.querySelectorAll(selector)) => all[Math.floor(Math.random() * all.length)];
  const root = () => document.documentElement;
  const REVIEWED = "#stops:not([hidden]) .stop";

  /** The time at which the first frame where something holds has been drawn. */
  async function drawn(holds) {
    do await new Promise(requestAnimationFrame);
    while (!holds());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }

  const touched = () =>
    new Promise((resolve) => addEventListener("pointerdown", (touch) => resolve(touch.timeStamp), { once: true }));

  window.seen = {};
  const watch = new MutationObserver(() => {
    if (find("#starting:not([hidden])")) seen.bar ??= performance.now();
    if (!find("[data-square][data-disc=black]")) return;
    seen.board = performance.now();
    watch.disconnect();
  });
  watch.observe(document, { subtree: true, attributes: true, childList: true });
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => data.startup === "ready" && (seen.python ??= performance.now()));
    }
  };

  window.bytesBeforeBar = () =>
    performance
      .getEntries()
      .filter((each) => each.transferSize && each.startTime <= seen.bar)
      .reduce((sum, each) => sum + each.transferSize, 0);

  window.middleOf = (selector) => {
    find(selector).scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = find(selector).getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  window.timeUntil = async (selector) => {
    const began = await touched();
    return (await drawn(() => find(selector))) - began;
  };

  window.timeMove = async () => {
    const empties = () => document.querySelectorAll("[data-disc=empty]").length;
    const [before, began] = [empties(), await touched()];
    return (await drawn(() => empties() < before)) - began;
  };

  window.timeReload = () => drawn(() => find(REVIEWED));

  /** A timer, since asking for every frame while Hop moves would add work of its own. */
  window.nextTurn = async () => {
    while (!find("[data-legal], [data-over]")) await new Promise((resolve) => setTimeout(resolve, 30));
    return { since: Date.now(), legal: [...document.querySelectorAll("[data-legal]")].map((it) => it.dataset.square) };
  };

  /** What to tap on a page, and how its answer shows. A square that cannot be played is one that Python must explain. */
  function trial(address) {
    if (address === "review") {
      const target = anyOf(`${REVIEWED}:not([aria-current])`);
      return target && { target, isAnswered: () => target.hasAttribute("aria-current") };
    }
    if (address === "path") {
      const target = find("#next:not([hidden])") && anyOf("[data-stop]:not([open]) summary");
      return target && { target, isAnswered: () => target.parentElement.open };
    }
    if (find("[data-over]")) return { target: find("#new-game"), isAnswered: () => find("dialog[open]") };
    const target = anyOf("[data-square]:not([data-legal], [data-mark])");
    return target && { target, isAnswered: () => target.dataset.mark === "wrong" };
  }

  /**
   * From the touch on a link until the next page has answered a tap, and until its review is complete. That second tap
   * comes from here, as soon as the page is waiting for nothing, and again if the page was not ready for it.
   */
  window.timeArrival = async (address) => {
    const began = await touched();
    await drawn(() => root().dataset.page === address);
    const complete = address === "review" ? drawn(() => find(REVIEWED)) : began;
    const tries = [];
    const answered = await drawn(() => {
      if (tries.some((each) => each.isAnswered())) return true;
      const next = !root().hasAttribute("data-waiting") && trial(address);
      if (next) tries.push(next);
      if (next) next.target.click();
      return next && next.isAnswered();
    });
    find("dialog[open]")?.close();
    return [answered - began, (await complete) - began];
  };
}
