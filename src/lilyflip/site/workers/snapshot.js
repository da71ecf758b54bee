/**
 * The memories of Python and the core as one buffer, to be kept. Much of them is zeros. Those pages are neither stored
 * nor written back, and memory that is never written takes no room.
 */

/** @typedef {{python: Uint8Array<ArrayBuffer>, core: Uint8Array<ArrayBuffer>}} Snapshot */

const PAGE = 4096;
const BLANK = new Int32Array(PAGE / 4);

/** @type {(bytes: Uint8Array | Int8Array, start: number) => Int32Array} */
const pageOf = ({ buffer, byteOffset, length }, start) =>
  new Int32Array(buffer, byteOffset + start, Math.min(PAGE, length - start) / 4);

/** @type {(page: Int32Array, other: Int32Array) => boolean} */
function isSame(page, other) {
  for (let place = 0; place < page.length; place++) if (page[place] !== other[place]) return false;
  return true;
}

/**
 * @param {Uint8Array | Int8Array} memory
 * @param {Uint8Array} image
 */
export function copyChanges(memory, image) {
  for (let start = 0; start < image.length; start += PAGE) {
    const [from, to] = [pageOf(image, start), pageOf(memory, start)];
    if (!isSame(from, to)) to.set(from);
  }
}

/**
 * For each memory: its length, how many pages follow, and then each page after its place.
 * @param {Snapshot} snapshot
 */
export function pack({ python, core }) {
  const parts = [python, core].flatMap((image) => {
    const starts = Array.from({ length: Math.ceil(image.length / PAGE) }, (_, page) => page * PAGE);
    const used = starts.filter((start) => !isSame(pageOf(image, start), BLANK));
    return [[image.length, used.length], ...used.flatMap((start) => [[start], pageOf(image, start)])];
  });
  const words = new Int32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let place = 0;
  for (const part of parts) {
    words.set(part, place);
    place += part.length;
  }
  return words.buffer;
}

/**
 * @param {ArrayBuffer} packed
 * @returns {Snapshot}
 */
export function unpack(packed) {
  const words = new Int32Array(packed);
  let place = 0;
  function nextImage() {
    const image = new Uint8Array(words[place++]);
    for (let left = words[place++]; left > 0; left--) {
      const page = pageOf(image, words[place++]);
      page.set(words.subarray(place, place + page.length));
      place += page.length;
    }
    return image;
  }
  const snapshot = { python: nextImage(), core: nextImage() };
  if (place !== words.length) throw new Error("the snapshot is damaged");
  return snapshot;
}
