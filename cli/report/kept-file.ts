import { createHash, randomUUID } from "node:crypto";
import { closeSync, existsSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { cacheFolder } from "../../loaders/cache-folder.js";
import { codeVersion, filesUnder } from "../../loaders/package-root.js";
import { type LoadOptions, readingKey } from "../../loaders/study-context.js";
import { studyInputs } from "../../loaders/study-inputs.js";
import { seal, unseal } from "../seal.js";

const HEAD_BYTES = 1 << 16;
const KEPT_MS = 7 * 24 * 60 * 60_000;
/** Some file systems count time in steps of up to this. */
const COARSE_MS = 2000;

/** The one file that the cache keeps for a study. Only the study's files as they are now can open it. */
export interface KeptFile<T> {
  read(): T | undefined;
  write(value: T): Promise<void>;
}

/** Undefined for a study that could change unseen, as one at an address with no checksum can. */
export async function keptFile<T>(study: string, options: LoadOptions): Promise<KeptFile<T> | undefined> {
  // Whatever is wrong with the study is said when it is loaded.
  const stamp = await studyInputs(study)
    .then((inputs) => inputs && stampOf(inputs))
    .catch(() => undefined);
  if (stamp === undefined) return undefined;
  const secret = JSON.stringify([stamp, study, readingKey(options), await codeVersion()]);
  const folder = cacheFolder("reports");
  const path = join(folder, createHash("sha256").update(resolve(study)).digest("hex").slice(0, 16));
  return {
    read() {
      try {
        return deserialize(unseal(readFileSync(path), secret));
      } catch {
        return undefined;
      }
    },
    // A cache that cannot be written only costs time.
    write: (value) => replace(folder, path, seal(serialize(value), secret)).catch(() => undefined),
  };
}

/** Any write moves a file's time of change, which no program can set back. Its first bytes make the stamp a secret. */
function stampOf(inputs: string[]): string | undefined {
  const hash = createHash("sha256");
  const head = Buffer.alloc(HEAD_BYTES);
  for (const path of inputs.filter(existsSync).flatMap(filesUnder)) {
    const file = openSync(path, "r");
    try {
      const { ino, size, mtimeNs, ctimeNs, ctimeMs } = fstatSync(file, { bigint: true });
      if (ctimeNs % 10_000_000n === 0n && Date.now() - Number(ctimeMs) < COARSE_MS) return undefined;
      hash.update([path, ino, size, mtimeNs, ctimeNs].join("\0"));
      hash.update(head.subarray(0, readSync(file, head, 0, HEAD_BYTES, 0)));
    } finally {
      closeSync(file);
    }
  }
  return hash.digest("hex");
}

async function replace(folder: string, path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(folder, { recursive: true });
  const draft = join(folder, randomUUID());
  await writeFile(draft, bytes, { mode: 0o600 });
  await rename(draft, path);
  for (const name of await readdir(folder)) {
    if (Date.now() - (await stat(join(folder, name))).mtimeMs > KEPT_MS) await rm(join(folder, name));
  }
}
