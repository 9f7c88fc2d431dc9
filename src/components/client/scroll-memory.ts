/**
 * A browser goes back to a scroll position before a page has drawn its answer, and so misses it. Each entry of the
 * history therefore keeps its own, for the page to go to once it is drawn.
 */

/** Browsers limit how often the history may be written. */
const PAUSE = 200;
let timer: ReturnType<typeof setTimeout>;

function keep(): void {
  clearTimeout(timer);
  if (["ready", "partial"].includes(document.documentElement.dataset.status ?? ""))
    history.replaceState({ ...history.state, scrollY }, "");
}

function keepSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(keep, PAUSE);
}

export function rememberScrolling(): void {
  addEventListener("scroll", keepSoon, { passive: true });
  // Before whatever leaves this entry.
  for (const type of ["click", "change"]) addEventListener(type, keep, true);
}

/** Where the reader left this entry, if they have been here before. */
export function scrolledBefore(): number | undefined {
  return history.state?.scrollY;
}
