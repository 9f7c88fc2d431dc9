import type { FileEntry, FileTable, Layout } from "../../study/files.js";
import type { Input } from "../formats/input.js";
import type { Role } from "../reading.js";
import type { Source } from "../tables/source.js";

/** What a user changed in the reading of one sheet. */
export interface SheetChoice {
  /** As in its reading. */
  tab?: string;
  /** True leaves it out; false reads it beside the workbook's other sheets of ratings. */
  skip?: boolean;
  table?: FileTable;
  layout?: Layout;
  /** By the columns' names in its reading. The other columns keep their roles. */
  roles?: Record<string, Role>;
  /** Further settings of its entry in a manifest, such as `set` or `keepRows`. */
  settings?: Partial<Pick<FileEntry, "set" | "labels" | "decimal" | "keepRows" | "ignoreRows">>;
}

export interface StudyFile {
  entry: FileEntry;
  /** Set if no manifest lists it, so that what each sheet holds is guessed. `init` guesses more, to be edited. */
  guess?: "bare" | "init";
  choices?: SheetChoice[];
  open(): Promise<Input>;
}

export interface FileContext extends StudyFile {
  name: string;
  /** Whether the study has no other file or sheet. */
  alone: boolean;
}

/** A sheet before it is understood. */
export type OpenSheet = Pick<Source, "sheet" | "reading" | "sample">;
