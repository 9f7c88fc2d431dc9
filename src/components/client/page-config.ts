import type { PageInfo } from "../routes/routes.js";

/** What the build tells a page's script. Paths are relative to the page. */
export interface PageConfig {
  /** The site's root. */
  root: string;
  /** From the root. */
  assets: {
    /** The scripts of the workers, by name. */
    workers: Record<string, string>;
    /** Every script that the study's worker needs before its first answer. */
    early: string[];
    /** DuckDB-Wasm. */
    engine: string;
    /** The Markdown pages as `PageTemplates`. */
    templates: string;
  };
  /** Under Framework's preview, where its data loaders answer. Nothing has then been drawn. */
  loaders?: string;
  study?: StudyConfig;
}

export interface StudyConfig {
  /** The folder of its catalogue and tables. Its name changes with its content. */
  data: string;
  file: string;
  pages: PageInfo[];
  /** The facets' keys in URLs. */
  facets: string[];
  /** The criteria that its filter bar offers, and the files that any filter on the first of them needs. */
  first?: { criteria: string[]; files: string[] };
  /** How many slots the build filled. */
  slots: number;
}

/** The pages that need no build, for a study that was opened in the browser. */
export type PageTemplates = (PageInfo & { body: string })[];

export const CONFIG_ID = "atlas-config";

export function readConfig(): PageConfig {
  return JSON.parse(document.getElementById(CONFIG_ID)?.textContent ?? "{}");
}

export function absolute(path: string): string {
  return new URL(path, location.href).href;
}

export async function fetchOk(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The figures could not be downloaded (the host answered ${response.status}).`);
  return response;
}
