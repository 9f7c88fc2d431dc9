import type { FileEntry } from "../../study/files.js";
import type { Sheet } from "../formats/sheet.js";
import type { ColumnReading, Role } from "../reading.js";
import { columnKey, columnLabels, FIELDS } from "./names.js";
import type { Plan } from "./plan.js";

/** A plan as users see it: a role for each column. */
export function rolesOf(sheet: Sheet, plan?: Plan): ColumnReading[] {
  const columns: ColumnReading[] = columnLabels(sheet.header).map((name) => ({ name, role: "ignore" }));
  if (!plan) return columns;
  for (const column of plan.unnamed) columns[column].why = "it has no heading";
  for (const [column, why] of plan.ignored) columns[column].why = why;
  for (const column of plan.facets.values()) columns[column].role = "facet";
  for (const [field, own] of plan.fields) for (const column of own) columns[column].role = field;
  for (const { column, rationale } of plan.wide) {
    columns[column].role = "ratings";
    if (rationale !== undefined) columns[rationale].role = "rationale";
  }
  return columns;
}

/** The settings that make a plan again with nothing left to guess. */
export function settingsOf(sheet: Sheet, plan: Plan): Partial<FileEntry> {
  const labels = columnLabels(sheet.header);
  const mapped = [...plan.fields, ...[...plan.facets].map(([name, column]) => [name, [column]] as const)]
    .map(([name, own]) => [name, own.map((column) => labels[column])] as const)
    .filter(([name, own]) => own.length > 1 || columnKey(own[0]) !== columnKey(name))
    .map(([name, own]) => [name, own.length > 1 ? own : own[0]]);
  return {
    layout: plan.layout === "long" ? undefined : plan.layout,
    columns: Object.fromEntries(mapped),
    wide:
      plan.wide.length === 0
        ? undefined
        : plan.wide.map(({ column, as }) => (as ? { column: labels[column], ...as } : labels[column])),
    ignore: [...plan.ignored.keys()].map((column) => labels[column]),
  };
}

/** The settings of a plan once the user has changed some roles. A column that loses its field is not read. */
export function withRoles(sheet: Sheet, plan: Plan | undefined, changes: Record<string, Role>): Partial<FileEntry> {
  const claimed = new Set<Role>(Object.values(changes));
  const fields: readonly string[] = Object.values(FIELDS).flat();
  const reasons = new Set(plan?.wide.map(({ rationale }) => rationale));
  const settings = {
    columns: {} as Record<string, string[]>,
    wide: [] as NonNullable<FileEntry["wide"]>,
    ignore: [] as string[],
  };
  const displaced = (role: Role): boolean =>
    (fields.includes(role) && claimed.has(role)) || (role === "ratings" && claimed.has("rating"));
  for (const [column, { name, role: found }] of rolesOf(sheet, plan).entries()) {
    const changed = Object.hasOwn(changes, name);
    if (!changed && (!plan || reasons.has(column))) continue;
    const kept = found === "rating" && claimed.has("ratings") ? "ratings" : found;
    const role = changed ? changes[name] : displaced(found) ? "ignore" : kept;
    const as = plan?.wide.find((wide) => wide.column === column)?.as;
    if (role === "ignore") settings.ignore.push(name);
    else if (role === "ratings") settings.wide.push(as ? { column: name, ...as } : name);
    else if (role !== "facet") settings.columns[role] = [...(settings.columns[role] ?? []), name];
    // Other facets stay open, so that they can be found to hold ratings.
    else if (changed) settings.columns[fields.includes(columnKey(name)) ? `own ${name}` : name] = [name];
  }
  return { ...settings, wide: settings.wide.length > 0 ? settings.wide : undefined };
}
