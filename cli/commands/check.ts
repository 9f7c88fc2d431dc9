import type { Command } from "commander";
import { loadOptions, type SourceFlags, withSourceOptions } from "../source-options.js";

export function defineCheck(program: Command): void {
  withSourceOptions(program.command("check"))
    .description("validate a study, and list every problem with its file, row and column")
    .argument("<study>", "a folder with a study.yaml, or one ratings file")
    .action(async (study: string, flags: SourceFlags) => {
      const { checkStudy } = await import("../check-study.js");
      const { lines, valid } = await checkStudy(study, loadOptions(flags));
      process.stdout.write(`${lines.join("\n")}\n`);
      if (!valid) process.exitCode = 1;
    });
}
