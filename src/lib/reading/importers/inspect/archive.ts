import { DataError, messageOf } from "../../../study/errors.js";
import { enforceLimit } from "../../../study/limits.js";
import { parseJson } from "../../formats/json.js";
import { listArchive, packedMembers } from "../../formats/zip.js";
import type { ImportFile } from "../rows.js";
import { type Log, parseHeader, parseSample, type Sample } from "./schema.js";

/** A sample is one entry, or a folder in which these two hold all but its transcript. */
const SAMPLE = /^samples\/.*_epoch_\d+(\.json|\/sample\.json)$/;

/** An `.eval` log. Undefined for any other zip file. A sample that was run again is written twice, and the last counts. */
export async function readArchive({ name, bytes }: ImportFile): Promise<Log | undefined> {
  const sizes = listArchive(name, bytes);
  // The header is written last, so a run that was killed has only its start.
  const header = ["header.json", "_journal/start.json"].find((path) => sizes.has(path));
  if (!header) return undefined;
  function unlessDamaged<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const fix = "Copy it again, once the run has ended.";
      throw new DataError(`${name} is damaged or cut short (${messageOf(error)}). ${fix}`);
    }
  }
  const members = unlessDamaged(() => packedMembers(bytes));
  const decoder = new TextDecoder();
  function read(path: string): Promise<unknown> {
    const size = sizes.get(path) ?? 0;
    enforceLimit("parsedBytes", size, `${name}, ${path}`, "Log less of each sample.");
    return parseJson(`${name}, ${path}`, decoder.decode(unlessDamaged(() => members.get(path)?.(size))));
  }

  const samples: Sample[] = [];
  for (const path of sizes.keys()) {
    if (!SAMPLE.test(path)) continue;
    const sample = parseSample(`${name}, ${path}`, await read(path));
    const metadata = path.replace(/\/sample\.json$/, "/metadata.json");
    const apart = metadata !== path && sizes.has(metadata);
    samples.push(apart ? { ...sample, metadata: (await read(metadata)) as Sample["metadata"] } : sample);
  }
  return { ...parseHeader(name, await read(header)), samples };
}
