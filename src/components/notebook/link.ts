import type { NotebookCell } from "./cells.js";

const ASKED = "alignment-atlas:asked";

/** Cells travel after the hash, which browsers never send to a host. */
export function notebookAddress(cells: NotebookCell[]): string {
  return `notebook.html#${cellsQuery(cells)}`;
}

export function cellsQuery(cells: NotebookCell[]): string {
  return String(new URLSearchParams({ cells: JSON.stringify(cells) }));
}

/** Opens cells that this site wrote, at the reader's wish, so they may run at once. `address` is the page's. */
export function openInNotebook(cells: NotebookCell[], address: string): void {
  try {
    sessionStorage.setItem(ASKED, JSON.stringify(cells));
  } catch {
    // They then wait to be run, as any link's do.
  }
  // A study from "Open your data" has its pages after the hash.
  const opened = document.querySelector("#opened") !== null;
  location.href = new URL(opened ? `#notebook.html?${cellsQuery(cells)}` : notebookAddress(cells), address).href;
}

/** Whether the reader opened just these cells, from a figure, in this tab. */
export function wereAskedFor(cells: string): boolean {
  try {
    return sessionStorage.getItem(ASKED) === cells;
  } catch {
    return false;
  }
}
