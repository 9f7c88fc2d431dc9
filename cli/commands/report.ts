import { type Command, Option } from "commander";
import type { Question } from "../report-study.js";
import { loadOptions, type SourceFlags, withSourceOptions } from "../source-options.js";
import { whereOption } from "../where-option.js";

interface ReportFlags extends SourceFlags, Question {
  format: "table" | "csv" | "json";
}

/** Or closed, as when the reader is `head`. */
function drained(): Promise<void> {
  return new Promise((resolve) => process.stdout.write("", () => resolve()));
}

export function defineReport(program: Command): void {
  const table = new Option("--table <table>", "the table to print").makeOptionMandatory();
  const command = withSourceOptions(program.command("report"));
  // The tables are loaded only for this command.
  program.hook("preSubcommand", async (_, chosen) => {
    if (chosen === command) table.choices((await import("../../src/lib/tables/index.js")).TABLE_NAMES);
  });
  command
    .description("print what the pages show")
    .argument("<study>", "a folder with a study.yaml, or one ratings file")
    .addOption(table)
    .addOption(whereOption())
    .option("--by <field>", "give the table once for each value of a filter's field")
    .addOption(new Option("--format <format>", "how to print it").choices(["table", "csv", "json"]).default("table"))
    .action(async (path: string, flags: ReportFlags) => {
      const [{ reportStudy }, { formatInParts }] = await Promise.all([
        import("../report-study.js"),
        import("../format-rows.js"),
      ]);
      const options = loadOptions(flags);
      const rows = await reportStudy(path, flags, options);
      const none = (): void =>
        options.log(`No rows: the study, under these filters, has no data for "${flags.table}".`);
      for (const text of formatInParts(rows, flags.format, none)) {
        // A slow reader would otherwise leave the whole table waiting in memory.
        if (!process.stdout.write(text)) await drained();
      }
    });
}
