/** The only way that a value enters SQL. */
export function literal(value: string | number | boolean | null | undefined): string {
  if (value === null || value === undefined) return "NULL";
  // An exponent makes DuckDB read a DOUBLE, not a DECIMAL.
  if (typeof value === "number") return Number.isInteger(value) ? String(value) : value.toExponential();
  if (typeof value === "boolean") return String(value);
  return `'${value.replaceAll("'", "''").replaceAll("\0", "")}'`;
}

/** The only way that a name enters SQL. */
export function identifier(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function literals(values: readonly (string | number)[]): string {
  return values.length === 0 ? "NULL" : values.map(literal).join(", ");
}
