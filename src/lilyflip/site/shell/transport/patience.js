/** Waits for as long as something keeps coming, so that a slow network is not taken for one that hangs. */

const SILENCE_MS = 8000;

/** A signal that aborts unless `waitOn` is called now and then. */
export function patience() {
  const stop = new AbortController();
  let silence = AbortSignal.timeout(0);
  function waitOn() {
    silence.onabort = null;
    silence = AbortSignal.timeout(SILENCE_MS);
    silence.onabort = () => stop.abort();
  }
  waitOn();
  return { signal: stop.signal, waitOn };
}

/**
 * @param {string | URL} address
 * @param {RequestCache} cache
 * @param {(bytes: number) => void} [onProgress] How many have come so far.
 * @returns {Promise<Response>} Reading it fails if it stops coming.
 */
export async function fetchPatiently(address, cache, onProgress) {
  const { signal, waitOn } = patience();
  const { body, ok } = await fetch(address, { signal, cache });
  if (!ok) throw new Error(`the host has no ${address}`);
  let bytes = 0;
  const watched = new TransformStream({
    transform(chunk, onward) {
      waitOn();
      bytes += chunk.length;
      onProgress?.(bytes);
      onward.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(watched));
}
