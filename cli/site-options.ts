import type { Command } from "commander";
import { type SourceFlags, withSourceOptions } from "./source-options.js";

export interface SiteFlags extends SourceFlags {
  title?: string;
}

/** The arguments and options of the commands that make a site. */
export function withSiteOptions(command: Command): Command {
  return withSourceOptions(command)
    .argument("[study...]", "folders with a study.yaml, or ratings files (default: every study under data/)")
    .option("--title <title>", "the site's title (default: that of its one study)");
}
