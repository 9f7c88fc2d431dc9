import { type Command, Option } from "commander";
import { csvParseRows } from "d3-dsv";
import type { LoadOptions } from "../loaders/study-context.js";

export type SourceFlags = Omit<LoadOptions, "log">;

/** The options of every command that reads a study. */
export function withSourceOptions(command: Command): Command {
  return command
    .addOption(new Option("--mirror <dir|url>", "look for each source there, under its URL's path").env("ATLAS_MIRROR"))
    .option("--offline", "use only sources that are already cached")
    .option("--scale <scale>", 'the scale of a bare ratings file: 1..5, -1.0..1.0, INVALID,VALID or "low<mid<high"')
    .option("--people <names>", "the raters that are people, with commas between them", addNames)
    .option("--models <names>", "the raters that are models", addNames)
    .option("--encoding <name>", "the encoding of text files that are not UTF-8, such as windows-1252");
}

/** A name that holds a comma stands in quotation marks, as in CSV. */
function addNames(text: string, earlier: string[] = []): string[] {
  const names = csvParseRows(text)
    .flat()
    .map((name) => name.trim());
  return [...earlier, ...names.filter(Boolean)];
}

export function log(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function loadOptions({ mirror, offline, scale, people, models, encoding }: SourceFlags): LoadOptions {
  return { mirror, offline, scale, people, models, encoding, log };
}
