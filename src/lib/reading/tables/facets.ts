import { literal } from "../../database/sql.js";
import { enforceLimit } from "../../study/limits.js";
import { columnKey, FIELDS } from "../columns/names.js";
import type { Draft } from "../draft.js";
import type { Source } from "./source.js";

export interface Facet {
  name: string;
  /** Its column in working tables. */
  column: string;
  /** SQL for its value in each source that has it. */
  cells: Map<Source, string>;
}

/** The sources' facets. Names that differ only in case or spacing are one, spelt as in the manifest or the first file. */
export function findFacets(draft: Draft, sources: Source[]): Facet[] {
  const declared = new Map(draft.manifest.facets.map(({ id }) => [columnKey(id), id]));
  const facets = new Map<string, Facet>();
  for (const source of sources) {
    const fields: readonly string[] = FIELDS[source.entry.table];
    const cells = [
      ...[...source.plan.facets].map(([name, column]) => [name, `c${column}`]),
      ...[...source.plan.constants]
        .filter(([name]) => !fields.includes(name))
        .map(([name, value]) => [name, literal(value)]),
    ];
    for (const [name, sql] of cells) {
      // Within one file, "Topic" and "topic" are two columns.
      const key = facets.get(columnKey(name))?.cells.has(source) ? `\0${name}` : columnKey(name);
      const facet = facets.get(key) ?? { name: declared.get(key) ?? name, column: `f${facets.size}`, cells: new Map() };
      facets.set(key, facet);
      facet.cells.set(source, sql);
    }
  }
  enforceLimit("facets", facets.size, draft.id, 'List the columns that are not needed under "ignore:".');
  return [...facets.values()];
}
