import type { Layout } from "../study/files.js";
import { describeScale } from "../study/scale.js";
import { isUnnamedRater } from "./kinds/rater-names.js";
import { count, quote, quoteAll } from "./problems.js";
import type { RaterReading, Reading, Role, RowsLeftOut, SheetReading } from "./reading.js";

export const LAYOUT_WORDS: Record<Layout, string> = {
  long: "a row for each rating",
  "rater-columns": "a column for each rater",
  "criterion-columns": "a column for each criterion",
  "item-columns": "a column for each item",
  "unnamed-raters": "ratings by people who are not named",
};

/** Past this many sheets, as with a file for each rater, the rest are only counted. */
const SHEETS_SHOWN = 12;

/** The reading in a few lines, for a terminal. */
export function describeReading({ sheets, raters, scales }: Reading, study: string): string[] {
  const more = sheets.length - SHEETS_SHOWN;
  return [
    ...sheets.slice(0, SHEETS_SHOWN).flatMap(describeSheet),
    ...(more > 0 ? [`… and ${count(more, "more sheet")}.`] : []),
    ...(sheets.length > 0 ? describeRaters(raters) : []),
    ...scales.map(({ criterion, scale, declared }) => {
      const origin = declared ? "declared" : "inferred from the ratings";
      const unordered = !declared && scale.type === "nominal" && scale.labels.length > 2;
      const hint = unordered ? ' If these have an order, give it: --scale "low<middle<high".' : "";
      return `Scale of ${quote(criterion)} in ${study}: ${describeScale(scale)} (${origin}).${hint}`;
    }),
  ];
}

function describeSheet({ file, tab, format, encoding, table, layout, skipped, ...sheet }: SheetReading): string[] {
  const name = tab === undefined ? file : `${file}, sheet ${quote(tab)}`;
  if (skipped) return [`Left out ${name}: ${skipped}.`];
  if (!table) return [];
  const byRole = new Map<Role, string[]>();
  for (const { name, role } of sheet.columns) byRole.set(role, [...(byRole.get(role) ?? []), name]);
  byRole.delete("ignore");
  const roles = [...byRole].map(([role, names]) => {
    if (names.length === 1 && names[0].toLowerCase() === role) return role;
    return `${role === "facet" ? "facets" : role} from ${quoteAll(names, role === "ratings" ? 12 : 6)}`;
  });
  const constants = Object.entries(sheet.entry.set ?? {}).map(([field, value]) => `${field} is ${quote(value)}`);
  const leftOut = [
    ...sheet.columns.flatMap(({ name, why }) => (why ? [`column ${quote(name)} (${why})`] : [])),
    ...sheet.leftOut.map(describeRows),
  ];
  return [
    `Read ${name} (${[format, encoding, sheet.entry.sql && "through its query"].filter(Boolean).join(", ")}) as ${layout ? LAYOUT_WORDS[layout] : table}.`,
    ...listed("Columns", [...roles, ...constants]),
    ...listed("Left out", leftOut),
  ];
}

function listed(title: string, parts: string[], most = 20): string[] {
  const shown = parts.length > most ? [...parts.slice(0, most), `and ${parts.length - most} more`] : parts;
  return parts.length === 0 ? [] : [`  ${title}: ${shown.join("; ")}.`];
}

export function describeRows({ rows, count: total, why }: RowsLeftOut): string {
  const shown = rows.slice(0, 5);
  const more = total > shown.length ? ` and ${total - shown.length} more` : "";
  return `${total === 1 ? "row" : "rows"} ${shown.join(", ")}${more} (${why})`;
}

function describeRaters(raters: RaterReading[]): string[] {
  if (raters.length === 0) return [];
  const group = (title: string, kind: RaterReading["kind"]): string => {
    const own = raters.filter((rater) => rater.kind === kind);
    const ids = (assumed: boolean): string[] =>
      own.filter(({ id, basis }) => (basis === "assumed") === assumed && !isUnnamedRater(id)).map(({ id }) => id);
    const parts = [
      quoteAll(ids(false)),
      ids(true).length > 0 && `${quoteAll(ids(true))} (assumed)`,
      own.some(({ id }) => isUnnamedRater(id)) && "unnamed ones, who are pooled but never paired",
    ];
    return `${title}: ${parts.filter(Boolean).join("; ") || "none"}.`;
  };
  const assumed = raters.some(({ basis }) => basis === "assumed");
  const fix = "To settle an assumed kind, use --people and --models, or list the rater in a manifest.";
  return [`${group("People", "human")} ${group("Models", "model")}`, ...(assumed ? [`  ${fix}`] : [])];
}
