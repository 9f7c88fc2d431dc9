import type { Database } from "../database/database.js";
import { createStudyTables } from "../database/staging.js";
import { fileSchema } from "../study/files.js";
import type { LoadedStudy } from "../study/study.js";
import { bareManifest, checkScaleOption, idOfFile } from "./bare-study.js";
import { Draft, type DraftOptions } from "./draft.js";
import { finishStudy } from "./finish/finish-study.js";
import { type Host, type Input, inputOfBytes } from "./formats/input.js";
import { readFiles } from "./tables/read-files.js";

/** Loads one ratings file from memory into an empty database, by the same steps as the command line. */
export async function loadRatingsFile(
  db: Database,
  file: { name: string; bytes: Uint8Array },
  options: DraftOptions & Pick<Host, "mount">,
): Promise<LoadedStudy> {
  checkScaleOption(options.scale);
  await createStudyTables(db);
  const id = idOfFile(file.name);
  const draft = new Draft(id, bareManifest(id), db, options);
  const host: Host = { db, mount: (name, bytes) => options.mount(name, bytes) };
  const open = async (): Promise<Input> => inputOfBytes(host, file.name, file.bytes);
  await readFiles(draft, host, [{ entry: fileSchema.parse({ path: file.name }), open }], true);
  return finishStudy(draft, { needsRatings: true });
}
