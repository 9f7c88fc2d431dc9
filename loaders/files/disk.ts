import { mkdtemp, open, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Database } from "../../src/lib/database/database.js";
import { HEAD_BYTES, type Host, type Input } from "../../src/lib/reading/formats/input.js";
import { DataError, messageOf } from "../../src/lib/study/errors.js";

/** Runs `work` with a host that mounts bytes as private temporary files, and then removes them. */
export async function withDiskHost<T>(db: Database, work: (host: Host) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "alignment-atlas-"));
  const mount = async (name: string, bytes: Uint8Array): Promise<string> => {
    await writeFile(join(folder, name), bytes);
    return withoutWildcards(join(folder, name));
  };
  const runSealed: Host["runSealed"] = async (source, sql, name) =>
    (await import("./sealed-query.js")).runSealed(db, folder, source, sql, name);
  try {
    return await work({ db, mount, runSealed });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function inputOfFile(path: string, name: string): Promise<Input> {
  try {
    const handle = await open(path);
    try {
      const { size } = await handle.stat();
      const { buffer, bytesRead } = await handle.read(new Uint8Array(Math.min(size, HEAD_BYTES)));
      const head = buffer.subarray(0, bytesRead);
      const bytes = async (): Promise<Uint8Array> => (size <= bytesRead ? head : new Uint8Array(await readFile(path)));
      return { name, size, head, bytes, path: async () => withoutWildcards(resolve(path)) };
    } finally {
      await handle.close();
    }
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new DataError(
      missing ? `${name} does not exist. Correct its path.` : `${name} cannot be read: ${messageOf(error)}.`,
    );
  }
}

/** DuckDB would read "ratings[1].csv" as a pattern, and open "ratings1.csv". */
export function withoutWildcards(path: string): string {
  return path.replace(/[*?[]/g, "[$&]");
}
