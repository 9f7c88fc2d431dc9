import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { filesUnder, PACKAGE_ROOT } from "../../loaders/package-root.js";
import { fold, wordsOf } from "../../loaders/privacy/phrase-index.js";
import { COUNTRIES, type Leak, NAMES, type Secrets } from "../../loaders/privacy/secrets.js";
import type { Database } from "../../src/lib/database/database.js";
import { quote } from "../../src/lib/reading/problems.js";
import { DataError, messageOf } from "../../src/lib/study/errors.js";
import { textsOfFile, textsOfParquet } from "./file-texts.js";

const LISTED_LEAKS = 5;

export interface StudyOutput {
  slug: string;
  /** Every file that is published under the slug. */
  folder: string;
  /** What the site's shared pages are told of the study. */
  summary: unknown;
}

/** The last word on what is published: fails if any file, or any file's name, holds what the study keeps back. */
export async function checkOutput(
  secrets: Secrets,
  db: Database,
  { slug, folder, summary }: StudyOutput,
): Promise<void> {
  if (secrets.isEmpty) return;
  const found = new Map<string, string>();
  const search = (text: string, place: string): void => {
    for (const leak of secrets.leaksIn(text)) {
      const key = spaced(leak.written);
      if (found.has(key) || isOwnWording(leak)) continue;
      found.set(key, `  ${place}: ${quote(leak.written)}, ${describe(leak)}`);
      // The rest would mostly be more of the same passage.
      return;
    }
  };
  search(slug, "The address of its pages, which is the name of its file or folder");
  const files = new Set(filesUnder(folder));
  const nameOf = (file: string): string => relative(folder, file).replaceAll(sep, "/");
  const isParquet = (file: string): boolean => file.endsWith(".parquet");
  const read = (name: string, work: () => Promise<void>): Promise<void> =>
    work().catch((error) => {
      throw new DataError(`${slug}: ${name} cannot be checked for what is withheld: ${messageOf(error)}.`);
    });
  for (const file of files) {
    const name = nameOf(file);
    if (found.size >= LISTED_LEAKS) break;
    search(name, `The name of ${name}`);
    // A download's CSV is written from the Parquet file beside it, and is many times slower to read.
    if (isParquet(file) || (name.startsWith("download/") && files.has(twinOf(file)))) continue;
    await read(name, async () => {
      for await (const text of textsOfFile(db, file)) search(text, name);
    });
  }
  await read("a Parquet file", async () => {
    for await (const batch of textsOfParquet(db, [...files].filter(isParquet), secrets.suspectSql)) {
      if (found.size >= LISTED_LEAKS) break;
      for (const { file, text } of batch) if (secrets.leaksIn(text).length > 0) search(text, nameOf(file));
    }
  });
  if (found.size === 0) search(JSON.stringify(summary).replace(/\\[nrt]/g, " "), "The site's front page");
  if (found.size === 0) return;
  throw new DataError(
    [
      `${slug} would publish what it keeps back, so nothing was written.`,
      ...[...found.values()].slice(0, LISTED_LEAKS),
      "Take it out of the manifest, page or file that it comes from. If it is meant to be public, list the words " +
        "in the manifest: publish: {allow: [WORDS]}.",
    ].join("\n"),
  );
}

function twinOf(file: string): string {
  return /\.csv(\.gz)?$/.test(file) ? file.replace(/\.csv(\.gz)?$/, ".parquet") : "";
}

function describe({ of }: Leak): string {
  return of === NAMES ? "which names someone who is not to be named" : `from the withheld ${of}`;
}

function spaced(text: string): string {
  return ` ${wordsOf(text).map(fold).join(" ")} `;
}

let wording: string | undefined;

/** A rater may be called Cohen, and a rationale may be "Too close to call". Every site says these. */
function isOwnWording({ of, written }: Leak): boolean {
  // PNG is Papua New Guinea too. No country is named in full, though comments in the code do name some.
  if (of === COUNTRIES && !/^[A-Z]{2,3}$/.test(written)) return false;
  wording ??= spaced(
    ["src", "cli/site"]
      .flatMap((folder) => filesUnder(join(PACKAGE_ROOT, folder)))
      .filter((file) => !/[\\/](?:reading|geography)[\\/]/.test(relative(PACKAGE_ROOT, file)))
      .map((file) => readFileSync(file, "utf8"))
      .join("\n"),
  );
  return wording.includes(spaced(written));
}
