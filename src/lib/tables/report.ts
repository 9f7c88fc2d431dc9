import { chosen, chosenIn } from "../selection/filters.js";
import { select, splitStates, withMethod } from "../selection/selection.js";
import type { StudyData } from "../selection/study-data.js";
import type { Filter } from "../selection/where.js";
import { filtersOf, keyNamed } from "../selection/where.js";
import { UsageError } from "../study/errors.js";
import type { State } from "../study/state.js";
import { tableNamed } from "./index.js";
import type { FlatRow, RichRow } from "./rows.js";
import { flatten } from "./rows.js";
import { eachRow } from "./table.js";

/** A table under some filters. Methods and the sides of a split are never pooled: each gets its own rows. */
export async function reportTable(study: StudyData, name: string, state: State, keys?: string[]): Promise<FlatRow[]> {
  return [...(await reportRows(study, name, state, keys))];
}

/** The same rows, each made as it is taken. They need the study's database no longer. */
export async function reportRows(
  study: StudyData,
  name: string,
  state: State,
  keys?: string[],
): Promise<Iterable<FlatRow>> {
  const table = tableNamed(name);
  const criterion = table.criterion?.(study.catalogue);
  const parts: Part[] = [];
  for (const side of splitStates(study, criterion ? { criterion: [criterion.id], ...state } : state)) {
    const selection = await select(study, side);
    if (!selection.mask.includes(1)) continue;
    const splits = selection.filters.filter(({ field }) => field.split);
    const sides = Object.fromEntries(splits.map(({ field, choices }) => [field.key, choices[0].id]));
    for (const method of table.perMethod ? selection.methods : [undefined]) {
      const rows = await eachRow(table, method === undefined ? selection : withMethod(selection, method), keys);
      parts.push({ sides, method, rows });
    }
  }
  return joined(parts, study.catalogue.simulated || undefined);
}

/** The rows of one method on one side of the splits. */
interface Part {
  sides: Record<string, string>;
  method?: string;
  rows: Iterable<RichRow>;
}

function* joined(parts: Part[], simulated?: true): Generator<FlatRow> {
  for (const { sides, method, rows } of parts) {
    for (const row of rows) yield flatten({ ...sides, ...row, method: method ?? row.method, simulated });
  }
}

/** The table once for each value of a filter's field, with that field as its first column. */
export async function reportBy(study: StudyData, name: string, state: State, typed: string): Promise<FlatRow[]> {
  const { key, choices } = filterNamed(filtersOf(study), typed);
  const field = study.fields.find((each) => each.key === key);
  const named = field ? chosenIn(state, field) : chosen(state, key, choices);
  const found: [id: string, row: FlatRow][] = [];
  for (const { id } of named.length > 0 ? named : choices) {
    for (const row of await reportTable(study, name, { ...state, [key]: [id] })) found.push([id, row]);
  }
  // The table's own column of that name may say something else, such as "the mean of the models".
  const taken = found.some(([id, row]) => key in row && row[key] !== id);
  return found.map(([id, row]) => ({ [taken ? `by_${key}` : key]: id, ...row }));
}

function filterNamed(filters: Filter[], typed: string): Filter {
  const keys = filters.map(({ key }) => key);
  const found = filters.find(({ key }) => key === keyNamed(keys, typed));
  if (!found) throw new UsageError(`This study has no filter "${typed}" to group by. Choose from: ${keys.join(", ")}.`);
  return found;
}
