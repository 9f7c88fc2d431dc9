export interface SharedCell {
  sql: string;
  /** What other cells call it. */
  name?: string;
  title?: string;
  /** How its result is shown, and that chart's options. */
  show?: string;
  options?: Record<string, string>;
}

/** Cells travel after the hash, which browsers never send to a host. */
export function notebookAddress(cells: SharedCell[]): string {
  return `notebook.html#${new URLSearchParams({ cells: JSON.stringify(cells) })}`;
}
