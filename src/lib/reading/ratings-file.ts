import type { Database } from "../database/database.js";
import { createStudyTables } from "../database/staging.js";
import { fileSchema } from "../study/files.js";
import type { ScaleSpec } from "../study/scale-spec.js";
import type { LoadedStudy } from "../study/study.js";
import { bareManifest, checkReadingOptions } from "./bare-study.js";
import { Draft, type DraftOptions } from "./draft.js";
import { idOfFile } from "./file-id.js";
import { finishStudy } from "./finish/finish-study.js";
import { type Host, inputOfBytes } from "./formats/input.js";
import { manifestText } from "./manifest-text.js";
import { type Problem, problemsOf } from "./problems.js";
import type { RaterReading, Reading } from "./reading.js";
import type { SheetChoice, StudyFile } from "./sources/study-file.js";
import { readFiles } from "./tables/read-files.js";

export interface RatingsFile {
  /** Each file's must differ. */
  name: string;
  bytes: Uint8Array;
  encoding?: string;
  /** The row of the headings, from 1. */
  header?: number;
  /** What the user changed in the reading of its sheets. */
  choices?: SheetChoice[];
}

/** What the user changed in the reading of the whole study. */
export interface Overrides {
  kinds?: Record<string, RaterReading["kind"]>;
  /** Of every criterion, as after `--scale`. */
  scale?: string;
  /** By criterion. */
  scales?: Record<string, ScaleSpec>;
}

export interface ReadFiles {
  /** With a preview of each sheet. */
  reading: Reading;
  problems: Problem[];
  /** Undefined if an error stopped the reading. */
  study?: LoadedStudy;
  /** A study.yaml that reads the same files in the same way. */
  manifestText: string;
}

/** Reads files from memory into an empty database, as the command line would. A fault in them is a result. */
export async function readRatingsFiles(
  host: Host,
  files: RatingsFile[],
  overrides: Overrides = {},
): Promise<ReadFiles> {
  const { kinds, scale, scales } = overrides;
  const problems: Problem[] = [];
  const onProblem = (problem: Problem): number => problems.push(problem);
  const draft = draftOf(host.db, files, { scale, scales, kinds, preview: true, onProblem, log() {} });
  const study = await load(draft, host, files).catch((error) => {
    problems.push(...problemsOf(error));
    return undefined;
  });
  return { reading: draft.reading, problems, study, manifestText: manifestText(draft.manifest, draft.reading) };
}

/** The same for one file, where a fault in it is thrown. */
export function loadRatingsFile(
  db: Database,
  file: RatingsFile,
  options: DraftOptions & Pick<Host, "mount">,
): Promise<LoadedStudy> {
  return load(draftOf(db, [file], options), { db, mount: (name, bytes) => options.mount(name, bytes) }, [file]);
}

function draftOf(db: Database, files: RatingsFile[], options: DraftOptions): Draft {
  const id = idOfFile(files[0]?.name ?? "");
  return new Draft(id, bareManifest(id), db, options);
}

async function load(draft: Draft, host: Host, files: RatingsFile[]): Promise<LoadedStudy> {
  checkReadingOptions(draft.options);
  await createStudyTables(draft.db);
  const opened = files.map(
    ({ name, bytes, encoding, header, choices }): StudyFile => ({
      entry: { ...fileSchema.parse({ path: name }), encoding, header },
      guess: "bare",
      choices,
      open: async () => inputOfBytes(host, name, bytes),
    }),
  );
  await readFiles(draft, host, opened, true);
  return finishStudy(draft, { needsRatings: true });
}
