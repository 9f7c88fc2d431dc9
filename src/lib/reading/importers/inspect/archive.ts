import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { inflateSync } from "fflate";
import { decompress } from "fzstd";
import { DataError, messageOf } from "../../../study/errors.js";
import { enforceLimit } from "../../../study/limits.js";
import { parseJson } from "../../formats/json.js";
import type { ImportFile } from "../rows.js";
import { type Log, parseHeader, parseSample, type Sample } from "./schema.js";

/** By the zip format's numbers: stored, deflate, and zstd, which Inspect now writes. */
const UNPACK: Record<number, (packed: Uint8Array, size: number) => Uint8Array> = {
  0: (packed) => packed,
  8: (packed, size) => inflateSync(packed, { out: new Uint8Array(size) }),
  93: (packed) => decompress(packed),
};
/** A sample is one entry, or a folder in which these two hold all but its transcript. */
const SAMPLE = /^samples\/.*_epoch_\d+(\.json|\/sample\.json)$/;

/** An `.eval` log. Undefined for any other zip file. */
export async function readArchive({ name, bytes }: ImportFile): Promise<Log | undefined> {
  const damaged = (error: unknown): never => {
    throw new DataError(
      `${name} is damaged or cut short (${messageOf(error)}). Copy it again, once the run has ended.`,
    );
  };
  const listed = await new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false }).getEntries().catch(damaged);
  // A sample that was run again is written twice, and the last counts.
  const entries = new Map(listed.flatMap((entry) => (entry.directory ? [] : [[entry.filename, entry] as const])));
  async function read(entry: FileEntry): Promise<unknown> {
    enforceLimit("parsedBytes", entry.uncompressedSize, `${name}, ${entry.filename}`, "Log less of each sample.");
    const unpack = UNPACK[entry.compressionMethod] ?? damaged(`unknown compression ${entry.compressionMethod}`);
    const unpacked = await entry
      .getData(new Uint8ArrayWriter(), { passThrough: true })
      .then((packed) => unpack(packed, entry.uncompressedSize))
      .catch(damaged);
    return parseJson(`${name}, ${entry.filename}`, new TextDecoder().decode(unpacked));
  }

  // The header is written last, so a run that was killed has only its start.
  const header = entries.get("header.json") ?? entries.get("_journal/start.json");
  if (!header) return undefined;
  const samples: Sample[] = [];
  for (const [path, entry] of entries) {
    if (!SAMPLE.test(path)) continue;
    const sample = parseSample(`${name}, ${path}`, await read(entry));
    const metadata = path.endsWith("/sample.json") && entries.get(path.replace(/sample\.json$/, "metadata.json"));
    samples.push(metadata ? { ...sample, metadata: (await read(metadata)) as Sample["metadata"] } : sample);
  }
  return { ...parseHeader(name, await read(header)), samples };
}
