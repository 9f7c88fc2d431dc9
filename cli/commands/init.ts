import type { Command } from "commander";
import { loadOptions, type SourceFlags, withSourceOptions } from "../source-options.js";

export function defineInit(program: Command): void {
  withSourceOptions(program.command("init"))
    .description("start a study: write a commented manifest from what the files hold")
    .argument("<dir>", "the study's folder")
    .argument("[file...]", "ratings, items, articles or raters, by path or URL; by default, the data files in <dir>")
    .option("--pages", "also add a workflow that publishes the site on GitHub Pages")
    .option("--package <git-url|path>", "where that workflow installs Alignment Atlas from; implies --pages")
    .action(async (folder: string, files: string[], flags: SourceFlags & { pages?: boolean; package?: string }) => {
      const { initStudy } = await import("../init/init-study.js");
      const lines = await initStudy(folder, files, { ...loadOptions(flags), pages: flags.package ?? flags.pages });
      process.stdout.write(`${lines.join("\n")}\n`);
    });
}
