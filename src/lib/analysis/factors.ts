import { choicesSql, type ItemField } from "../selection/filters.js";
import type { Selection } from "../selection/selection.js";
import type { StudyData } from "../selection/study-data.js";
import { type Contrast, levelContrast, trendContrast } from "../statistics/level-effects.js";
import type { Grouping } from "./grouping.js";

/** A field with more values than this is too fine to sum a result up by. */
const MAX_LEVELS = 40;

/** Something that items differ in: a facet, the length of their text, or who wrote them. */
export interface Factor extends Required<Grouping> {
  key: string;
  title: string;
  kind: "words" | "number" | "length" | "author";
  /** As a filter takes them. Those of a number are ranges, ascending. */
  levels: { id: string; name: string }[];
}

export function factorFields({ fields }: StudyData): ItemField[] {
  return fields.filter(({ key, split, range, choices }) => {
    const { length } = range?.bands ?? choices;
    return !split && key !== "article" && key !== "country" && length >= 2 && length <= MAX_LEVELS;
  });
}

export function factorsOf({ study }: Selection): Promise<Factor[]> {
  return study.once("factors", async () => {
    const factors: Factor[] = [];
    for (const field of factorFields(study)) factors.push(await loadFactor(study, field));
    return factors;
  });
}

async function loadFactor({ store, catalogue, keysTable }: StudyData, field: ItemField): Promise<Factor> {
  const { key, title, range } = field;
  const levels = range?.bands ?? field.choices;
  const cases = levels.map((level, at) => `WHEN ${choicesSql(field, [level])} THEN ${at}`);
  const of = new Int32Array(catalogue.items);
  await store.db.scan(
    `SELECT i, CASE ${cases.join(" ")} ELSE -1 END AS code FROM ${keysTable}`,
    ({ i, code }, rows) => {
      for (let row = 0; row < rows; row++) of[i[row]] = code[row];
    },
  );
  const kind = range ? (range.length ? "length" : "number") : key === "author" ? "author" : "words";
  return { key, title, kind, levels, size: levels.length, of };
}

export function isOrdered({ kind }: Pick<Factor, "kind">): boolean {
  return kind === "number" || kind === "length";
}

/** What can be asked of some levels: their trend, or each against the rest. Of two, the second says it all. */
export function contrastsOf(size: number, ordered: boolean): { level: number | null; contrast: Contrast }[] {
  if (ordered) return [{ level: null, contrast: trendContrast(size) }];
  const each = Array.from({ length: size }, (_, level) => ({ level, contrast: levelContrast(level, size) }));
  return size === 2 ? each.slice(1) : each;
}
