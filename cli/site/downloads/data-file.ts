import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

export interface DataFile {
  /** From the folder of downloads. */
  path: string;
  bytes: number;
  sha256: string;
  mediatype: string;
}

const MEDIA_TYPES: Record<string, string> = {
  ".parquet": "application/vnd.apache.parquet",
  ".csv": "text/csv",
  ".gz": "application/gzip",
  ".json": "application/json",
  ".md": "text/markdown",
};

export async function describeFile(folder: string, path: string): Promise<DataFile> {
  const content = await readFile(join(folder, path));
  const sha256 = createHash("sha256").update(content).digest("hex");
  return { path, bytes: content.length, sha256, mediatype: MEDIA_TYPES[extname(path)] };
}
