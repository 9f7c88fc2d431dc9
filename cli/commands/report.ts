import { type Command, InvalidArgumentError, Option } from "commander";
import { splitWhere } from "../../src/lib/study/state.js";
import type { Question } from "../report-study.js";
import { loadOptions, type SourceFlags, withSourceOptions } from "../source-options.js";

interface ReportFlags extends SourceFlags, Question {
  format: "table" | "csv" | "json";
}

function addFilter(text: string, earlier: [string, string][] = []): [string, string][] {
  const pair = splitWhere(text);
  if (!pair) throw new InvalidArgumentError("Write FIELD=VALUE.");
  return [...earlier, pair];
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
    .option("--where <field=value>", "a filter or an option; repeat a field to keep several values", addFilter)
    .option("--by <field>", "give the table once for each value of a filter's field")
    .addOption(new Option("--format <format>", "how to print it").choices(["table", "csv", "json"]).default("table"))
    .action(async (path: string, flags: ReportFlags) => {
      const [{ reportStudy }, { formatRows }] = await Promise.all([
        import("../report-study.js"),
        import("../format-rows.js"),
      ]);
      const options = loadOptions(flags);
      const rows = await reportStudy(path, flags, options);
      if (rows.length === 0) options.log(`No rows: the study, under these filters, has no data for "${flags.table}".`);
      process.stdout.write(formatRows(rows, flags.format));
    });
}
