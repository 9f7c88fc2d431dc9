import { join } from "node:path";
import { csvFormat } from "d3-dsv";
import { afterAll, expect } from "vitest";
import { openStudy } from "../../cli/report-study.js";
import { reportTable } from "../../src/lib/tables/report.js";
import { scratch } from "../support/cli.js";

export const csv = (rows) => `${csvFormat(rows)}\n`;

const opened = [];
afterAll(() => {
  for (const study of opened) study.store.db.close();
});

/** A study that stays open until the test file ends. */
export async function open(path, options = {}) {
  const study = await openStudy(path, { log() {}, ...options });
  opened.push(study);
  return study;
}

export const ratingsFile = (text) => join(scratch({ "ratings.csv": text }), "ratings.csv");
export const openRatings = (text, scale) => open(ratingsFile(text), { scale });

/** Runs `use` on a study, and closes it at once. */
export async function using(path, options, use) {
  const study = await openStudy(path, { log() {}, ...options });
  try {
    return await use(study);
  } finally {
    study.store.db.close();
  }
}

/** A table's rows; each filter is one value or a list. */
export function table(study, name, where = {}) {
  const state = Object.entries(where).map(([key, values]) => [key, [values].flat().map(String)]);
  return reportTable(study, name, Object.fromEntries(state));
}

/** One string a rater, one character an item; `-` is missing. */
export function fromStrings(strings) {
  return csv(
    strings.flatMap((text, rater) =>
      [...text].flatMap((rating, item) => (rating === "-" ? [] : [{ item: `i${item}`, rater: `r${rater}`, rating }])),
    ),
  );
}

/** Every field of `expected` is in `row`: numbers to within `tolerance`, p-values relative to their size. */
export function expectRow(row, expected, tolerance = 1e-9) {
  const close = (name, value) =>
    typeof value === "number" &&
    typeof row?.[name] === "number" &&
    Math.abs(row[name] - value) <= (/^p(_holm)?$/.test(name) ? 1e-6 * value : tolerance);
  const found = Object.entries(expected).map(([name, value]) => [name, close(name, value) ? value : row?.[name]]);
  expect(Object.fromEntries(found)).toEqual(expected);
}

const KEYS = [
  ...["survey", "method", "rater", "kind", "a", "b", "item", "article", "group", "country", "region", "tier"],
  ...["author", "judge", "family", "category", "weighting", "measure"],
];

/** The one row that has the names in `expected`. */
export function rowFor(rows, expected) {
  const matches = rows.filter((row) => KEYS.every((key) => !(key in expected) || row[key] === expected[key]));
  expect(matches, JSON.stringify(expected)).toHaveLength(1);
  return matches[0];
}

/** The same rows, in any order. */
export function expectRows(rows, expected, tolerance) {
  for (const each of expected) expectRow(rowFor(rows, each), each, tolerance);
  expect(rows).toHaveLength(expected.length);
}
