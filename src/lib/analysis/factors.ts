import { type Choice, type ItemField, testsFor } from "../selection/filters.js";
import { itemsPassing, keyCodes } from "../selection/item-keys.js";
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

async function loadFactor(study: StudyData, field: ItemField): Promise<Factor> {
  const { key, title, range } = field;
  const levels = range?.bands ?? field.choices;
  const of = await (range ? bandOfItems : choiceOfItems)(study, field, levels);
  const kind = range ? (range.length ? "length" : "number") : key === "author" ? "author" : "words";
  return { key, title, kind, levels, size: levels.length, of };
}

async function bandOfItems(study: StudyData, field: ItemField, bands: Choice[]): Promise<Int32Array> {
  const of = new Int32Array(study.catalogue.items).fill(-1);
  for (const [level, band] of bands.entries()) {
    const within = await itemsPassing(study, [testsFor(field, [band])]);
    for (let item = 0; item < of.length; item++) if (within[item]) of[item] = level;
  }
  return of;
}

async function choiceOfItems(study: StudyData, { keyColumn }: ItemField, choices: Choice[]): Promise<Int32Array> {
  const levelOf = new Map(choices.map(({ code }, level) => [code, level]));
  return (await keyCodes(study, [keyColumn]))[keyColumn].map((code) => levelOf.get(code) ?? -1);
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
