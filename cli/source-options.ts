import { type Command, Option } from "commander";
import type { LoadOptions } from "../loaders/study-context.js";

export type SourceFlags = Omit<LoadOptions, "log">;

/** The options of every command that reads a study. */
export function withSourceOptions(command: Command): Command {
  return command
    .addOption(new Option("--mirror <dir|url>", "look for each source there, under its URL's path").env("ATLAS_MIRROR"))
    .option("--offline", "use only sources that are already cached")
    .option("--scale <scale>", "the scale of a bare ratings file: 1..5, -1.0..1.0 or INVALID,VALID");
}

export function log(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function loadOptions({ mirror, offline, scale }: SourceFlags): LoadOptions {
  return { mirror, offline, scale, log };
}
