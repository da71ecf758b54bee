/**
 * How the page stops a busy worker, which hears no messages. Plain hosts allow no shared memory, so the flag is the
 * address of an empty blob: the page revokes it, and the worker finds that it can no longer be read.
 */

// Most jobs end before their first look.
const LOOK_MS = 20;
// A look waits for the browser's main process, which may be busy.
const WORK_PER_LOOK = 8;

/** The page's side. */
export class Flag {
  address = URL.createObjectURL(new Blob());
  isRaised = false;

  raise() {
    this.isRaised = true;
    URL.revokeObjectURL(this.address);
  }
}

/** The worker's side. */
export class Lookout {
  /** @type {string | undefined} */
  #address;
  #nextLook = 0;
  hasSeen = false;

  /** @param {string} [address] */
  watch(address) {
    [this.#address, this.#nextLook, this.hasSeen] = [address, performance.now() + LOOK_MS, false];
  }

  /** It is cheap enough to be asked all the time. */
  isRaised = () => {
    const now = performance.now();
    if (this.hasSeen || !this.#address || now < this.#nextLook) return this.hasSeen;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", this.#address, false);
      request.send();
      this.hasSeen = !request.status;
    } catch {
      this.hasSeen = true;
    }
    this.#nextLook = now + Math.max(LOOK_MS, WORK_PER_LOOK * (performance.now() - now));
    return this.hasSeen;
  };
}
