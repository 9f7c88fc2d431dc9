const TURNS_PER_LOOK = 64;

/**
 * Gives what every turn of a cell's loops calls. It throws once code has held the thread for too long. Where a browser
 * runs the sandbox on the page's own thread, that is what lets the reader reach Stop.
 */
export function loopGuard(seconds: number): () => void {
  const { port1, port2 } = new MessageChannel();
  let [since, turns] = [Number.NaN, 0];
  // A message arrives only when the thread is free, and is not held back in a hidden tab as a timer is.
  port1.onmessage = () => {
    since = Number.NaN;
  };
  return () => {
    if (Number.isNaN(since)) {
      since = performance.now();
      port2.postMessage(null);
    }
    if (++turns % TURNS_PER_LOOK !== 0 || performance.now() - since < seconds * 1000) return;
    // The next turn looks again, so that a loop cannot catch this and go on.
    turns = -1;
    throw new RangeError(`A loop ran for ${seconds} seconds without a pause, and was ended.`);
  };
}
