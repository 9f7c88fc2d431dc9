import type { FileEntry } from "../../study/files.js";
import type { Draft } from "../draft.js";
import type { Sheet } from "../formats/sheet.js";
import { AmbiguityError } from "../problems.js";
import type { Field } from "./names.js";
import { MAP_IT, type Plan } from "./plan.js";
import type { Sample } from "./sample.js";

/** A plan while it is being completed from what the sheet holds. */
export interface Planning {
  draft: Draft;
  sheet: Sheet;
  entry: FileEntry;
  plan: Plan;
  /** Without rows of totals, once those are known. */
  sample: Sample;
}

/** Takes a column out of whatever role it has. */
export function release(plan: Plan, column: number): void {
  for (const [name, own] of plan.facets) if (own === column) plan.facets.delete(name);
  for (const [field, own] of plan.fields) if (own.includes(column)) plan.fields.delete(field);
  plan.unnamed = plan.unnamed.filter((own) => own !== column);
}

export function assign(plan: Plan, field: Field, ...columns: number[]): void {
  for (const column of columns) release(plan, column);
  plan.fields.set(field, columns);
}

export function ignore(plan: Plan, column: number, why: string): void {
  release(plan, column);
  plan.ignored.set(column, why);
}

export function ambiguous({ sheet }: Planning, cause: string, fix?: string): AmbiguityError {
  return new AmbiguityError(cause, {
    file: sheet.file,
    about: "columns",
    fix: fix ?? `List the columns of ratings under "wide:" ${MAP_IT}.`,
  });
}
