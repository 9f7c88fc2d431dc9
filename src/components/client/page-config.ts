/** What the build tells a page's script. Paths are relative to the page. */
export interface PageConfig {
  /** The site's root. */
  root: string;
  /** The scripts of the workers by name, and DuckDB-Wasm, from the root. */
  assets: { workers: Record<string, string>; engine: string };
  study?: {
    /** The folder of its catalogue, tables and answers. Its name changes with its content. */
    data: string;
    file: string;
    /** The facets' keys in URLs. */
    facets: string[];
    /** The queries that the build answered, by their number in `answerPath`. The first is the empty one. */
    answers: string[];
  };
}

export const CONFIG_ID = "atlas-config";

export function readConfig(): PageConfig {
  return JSON.parse(document.getElementById(CONFIG_ID)?.textContent ?? "{}");
}

export function answerPath(file: string, number: number): string {
  return `answers/${file}.${number}.json`;
}

export function absolute(path: string): string {
  return new URL(path, location.href).href;
}
