import type { Database } from "../src/lib/database/database.js";
import type { ReadingOptions } from "../src/lib/reading/draft.js";
import type { Manifest } from "../src/lib/study/manifest.js";

/** What a loader (an adapter, the simulation, the files, a run's results) gets in order to fill the study's tables. */
export interface StudyContext {
  manifest: Manifest;
  /** The study's folder. */
  folder: string;
  db: Database;
  /** Where a fetched source file lies. Undefined if its source is optional and could not be reached. */
  sourcePath(source: string, file: string): string | undefined;
  /** Tells the site's readers something about how the data was read. */
  note(message: string): void;
}

export type Loader = (context: StudyContext) => Promise<void>;

export interface LoadOptions extends ReadingOptions {
  mirror?: string;
  offline?: boolean;
  /** Progress and warnings for the terminal. */
  log(message: string): void;
}

/** The options that change what a study holds, for the key of a cache. */
export function readingKey({ scale, people, models, encoding }: ReadingOptions): string {
  return JSON.stringify([scale, people, models, encoding]);
}
