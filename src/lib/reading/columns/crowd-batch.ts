import type { FileEntry } from "../../study/files.js";
import type { Sheet } from "../formats/sheet.js";
import { AmbiguityError, quoteAll } from "../problems.js";
import { truthOf } from "../tables/cell-value.js";
import { columnKey, ITEM_FIELDS, tidy } from "./names.js";
import { holdsAnswers, profileOf } from "./profile.js";
import type { Sample } from "./sample.js";

const OWN_IDS = ["item", "item id", "id"];

/**
 * The settings that read a batch from Mechanical Turk: a row for each assignment, the task's data under `Input.` and
 * the worker's under `Answer.`. Undefined for any other sheet, or where the entry maps the columns itself.
 */
export function crowdSettings(sheet: Sheet, sample: Sample, entry: FileEntry): Partial<FileEntry> | undefined {
  const header = sheet.header.map(tidy);
  const [hit, worker] = ["hitid", "workerid"].map((key) =>
    header.find((name) => columnKey(name).replace(" ", "") === key),
  );
  const under = (prefix: string): string[] => header.filter((name) => name.toLowerCase().startsWith(prefix));
  const own = (name: string): string => name.slice(name.indexOf(".") + 1);
  const mapped = Object.keys(entry.columns).length > 0 || entry.wide;
  if (!hit || !worker || under("answer.").length === 0 || mapped || entry.table !== "ratings") return undefined;

  const profiles = under("answer.").map((name) => profileOf(sample, name, header.indexOf(name)));
  const answers = profiles.filter((profile) => holdsAnswers(profile) && !entry.ignore.includes(profile.name));
  const rows = [...sample.positions.keys()];
  const oneTicked = rows.every((row) => answers.filter(({ values }) => truthOf(values[row]) === 1).length === 1);
  const boxes = answers.length > 1 && answers.every(({ words }) => words.length > 0) && oneTicked;
  if (answers.length === 0 || boxes || answers.some(({ words }) => words.some((word) => word.startsWith("[{")))) {
    throw new AmbiguityError(
      `no one of ${quoteAll(under("answer."))} holds a rating in each cell. Add a column that does.`,
      {
        file: sheet.file,
        about: "columns",
        fix: 'Or make one with "sql:" in a manifest.',
      },
    );
  }
  const inputs = under("input.");
  const item = OWN_IDS.map((key) => inputs.find((name) => columnKey(own(name)) === key)).find(Boolean) ?? hit;
  const fields: readonly string[] = [...ITEM_FIELDS, "reference", "criterion"];
  const reserved = ["item", "rater", "rating", "reply", "status", "rationale", "method", "sample", "kind", "family"];
  const columns: Record<string, string> = { item, rater: worker };
  for (const name of inputs.filter((name) => name !== item && !entry.ignore.includes(name))) {
    const key = columnKey(own(name));
    columns[fields.includes(key) ? key : reserved.includes(key) ? name : own(name)] = name;
  }
  if (answers.length === 1) columns.rating = answers[0].name;
  const wide = answers.length === 1 ? undefined : answers.map(({ name }) => ({ column: name, criterion: own(name) }));
  const read = [...Object.values(columns), ...answers.map(({ name }) => name)];
  return { columns, wide, ignore: header.filter((name) => name && !read.includes(name)) };
}
