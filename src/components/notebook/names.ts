/** The names that a cell has without declaring them. An author's page has them too. */

/** A page imports these from `atlas.js`. */
export const ATLAS_NAMES = ["table", "figure", "chartData", "sql"] as const;
export const LIBRARY_NAMES = ["Plot", "d3", "aq", "Arrow", "Inputs", "topojson", "html", "svg", "htl"] as const;
export const REACTIVE_NAMES = ["width", "dark", "now", "resize", "Generators", "Mutable"] as const;

export const BUILT_INS: string[] = [
  ...[...ATLAS_NAMES, ...LIBRARY_NAMES, ...REACTIVE_NAMES],
  ...["display", "view", "invalidation", "visibility"],
];

/** What compiled code calls: in each turn of a loop, for each import, and for a SQL cell. */
export const [GUARD, IMPORT, SQL_CELLS] = ["guard$", "import$", "sqlCells$"] as const;
