import { type Command, InvalidArgumentError, Option } from "commander";
import { TABLE_NAMES, type TableName } from "../../src/lib/tables/table-names.js";
import { loadOptions, type SourceFlags, withSourceOptions } from "../source-options.js";

interface ReportFlags extends SourceFlags {
  table: TableName;
  where?: [string, string][];
  format: "table" | "csv" | "json";
}

function addFilter(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, field, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!field) throw new InvalidArgumentError("Write FIELD=VALUE.");
  return [...earlier, [field.trim(), value]];
}

export function defineReport(program: Command): void {
  withSourceOptions(program.command("report"))
    .description("print what the pages show")
    .argument("<study>", "a folder with a study.yaml, or one ratings file")
    .addOption(new Option("--table <table>", "the table to print").choices(TABLE_NAMES).makeOptionMandatory())
    .option("--where <field=value>", "a filter or an option; repeat a field to keep several values", addFilter)
    .addOption(new Option("--format <format>", "how to print it").choices(["table", "csv", "json"]).default("table"))
    .action(async (path: string, flags: ReportFlags) => {
      const [{ reportStudy }, { formatRows }] = await Promise.all([
        import("../report-study.js"),
        import("../format-rows.js"),
      ]);
      const options = loadOptions(flags);
      const rows = await reportStudy(path, flags.table, flags.where ?? [], options);
      if (rows.length === 0) options.log(`No rows: the study, under these filters, has no data for "${flags.table}".`);
      process.stdout.write(formatRows(rows, flags.format));
    });
}
