import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/environment.js";

export const ORDINARY = join(ROOT, "tests/fixtures/ordinary");
export const fixture = (name) => readFileSync(join(ORDINARY, name));

/** The ratings of clean.csv: two people and a model, on twelve items. */
export const A = [1, 2, 1, 2, 2, 3, 4, 5, 2, 5, 2, 5];
export const B = [1, 1, 2, 2, 2, 4, 3, 4, 2, 5, 2, 5];
export const M = [2, 2, 1, 3, 2, 3, 4, 5, 1, 4, 2, 5];
export const RATERS = { "Rater One": A, "Rater Two": B, "gpt-4o": M };
export const ITEMS = A.map((_, n) => `q${n + 1}`);

export function csv(...rows) {
  const cell = (value) => (/[",\n]/.test(String(value)) ? `"${value.replaceAll('"', '""')}"` : (value ?? ""));
  return `${rows.map((row) => row.map(cell).join(",")).join("\n")}\n`;
}

/** A row for each item, from its id, its three ratings and its place. */
export const wide = (header, row, ...more) =>
  csv(header, ...ITEMS.map((id, n) => row(id, A[n], B[n], M[n], n)), ...more);

/** A row for each rating. */
export function long(header, row, ...more) {
  const rows = ITEMS.flatMap((id, n) =>
    Object.entries(RATERS).map(([rater, own], turn) => row(id, rater, own[n], n, 3 * n + turn)),
  );
  return csv(header, ...rows, ...more);
}

/** Each rater's kind and values on the first criterion, in the items' natural order. Words count from 1, as numbers do. */
export function gridOf({ tables, criteria, scale }) {
  const own = tables.ratings.filter(({ criterion }) => criterion === criteria[0].id);
  own.sort((a, b) => a.item.localeCompare(b.item, "en", { numeric: true }));
  const shift = scale.labels && Number.isNaN(Number(scale.labels[0])) ? 1 - scale.points[0] : 0;
  const valuesOf = (id) =>
    own.filter(({ rater }) => rater === id).map(({ value, status }) => (value === null ? status : value + shift));
  return tables.raters.map(({ id, kind }) => `${kind} ${valuesOf(id).join("")}`).sort();
}

export const PEOPLE = [`human ${A.join("")}`, `human ${B.join("")}`].sort();
export const CLEAN = [...PEOPLE, `model ${M.join("")}`];
