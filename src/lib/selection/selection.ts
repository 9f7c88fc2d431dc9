import type { Catalogue, CriterionInfo, RaterInfo } from "../study/catalogue.js";
import { defaultThreshold, type Scale } from "../study/scale.js";
import { conditionOf, type State, valuesOf } from "../study/state.js";
import { itemsWhere } from "./condition.js";
import { type Choice, chosen, chosenIn, chosenOne, type ItemField, positiveNumber, testsFor } from "./filters.js";
import type { Frame } from "./frame.js";
import { type ItemKeys, itemsPassing } from "./item-keys.js";
import { withConsensus } from "./mean-reference.js";
import type { StudyData } from "./study-data.js";

export interface Series extends RaterInfo {
  index: number;
  rater: number;
  method: string;
}

export interface ItemFilter {
  field: ItemField;
  choices: Choice[];
}

/** A study under a set of filters: what every analysis starts from. */
export interface Selection {
  study: StudyData;
  catalogue: Catalogue;
  keys: ItemKeys;
  frame: Frame;
  criterion: CriterionInfo;
  scale: Scale;
  state: State;
  filters: ItemFilter[];
  /** By item: 1 if the filters keep it. */
  mask: Uint8Array;
  /** The kept items that have a score, ascending. */
  items: Int32Array;
  /** The chosen raters, by each chosen method. */
  series: Series[];
  methods: string[];
  /** The one method of a view that shows one, and the chosen raters by it. */
  method: string;
  models: Series[];
  humans: Series[];
  threshold: number;
}

export async function select(study: StudyData, state: State): Promise<Selection> {
  const { catalogue } = study;
  const criterion = chosenOne(state, "criterion", catalogue.criteria) ?? catalogue.criteria[0];
  const raters = chosen(state, "rater", catalogue.raters).map(({ id }) => id);
  const asked = chosen(state, "method", catalogue.methods).map(({ id }) => id);
  const [keys, stored] = await Promise.all([study.keys(), study.frame(catalogue.criteria.indexOf(criterion))]);
  const frame = withConsensus(catalogue, stored, state);
  const series = seriesOf(catalogue, criterion).filter(
    ({ id, kind, method }) =>
      (raters.length === 0 || raters.includes(id)) &&
      (asked.length === 0 || asked.includes(method) || kind === "human"),
  );
  const scored = criterion.methods.filter((method) =>
    series.some((each) => each.kind === "model" && each.method === method),
  );
  const methods = scored.length > 0 ? scored : asked.length > 0 ? asked : criterion.methods;
  const threshold =
    criterion.scale.type === "nominal" ? 1 : (positiveNumber(state, "threshold") ?? thresholdOf(criterion));
  let shown!: Pick<Selection, "filters" | "mask" | "items">;
  // Where no side of a split is named, the first that has data is shown.
  for (const side of splitStates(study, state)) {
    shown = await filterItems(study, frame, side);
    if (shown.items.length > 0) break;
  }
  const base = { study, catalogue, keys, frame, criterion, scale: criterion.scale, state, series, methods, threshold };
  return withMethod({ ...base, ...shown }, methods[0]);
}

export function thresholdOf(criterion: CriterionInfo): number {
  return criterion.threshold ?? defaultThreshold(criterion.scale);
}

export function seriesOf({ series, raters }: Catalogue, criterion: CriterionInfo): Series[] {
  return criterion.series.map((index) => {
    const { rater, method } = series[index];
    return { index, rater, method, ...raters[rater] };
  });
}

/** People who answered in only one way are compared with models by every method. */
export function withMethod(selection: Omit<Selection, "method" | "models" | "humans">, method: string): Selection {
  const { series } = selection;
  const people = series.filter(({ kind }) => kind === "human");
  const ways = new Map<number, number>();
  for (const { rater } of people) ways.set(rater, (ways.get(rater) ?? 0) + 1);
  return {
    ...selection,
    method,
    models: series.filter((each) => each.kind === "model" && each.method === method),
    humans: people.filter((each) => each.method === method || ways.get(each.rater) === 1),
  };
}

/** The state once for each side of the study's splits that it allows. */
export function splitStates({ fields }: StudyData, state: State): State[] {
  return fields
    .filter((field) => field.split)
    .reduce<State[]>(
      (states, { key, choices }) => {
        const sides = valuesOf(state, key).length > 0 ? chosen(state, key, choices) : choices;
        return states.flatMap((each) => sides.map(({ id }) => ({ ...each, [key]: [id] })));
      },
      [state],
    );
}

/** The selection with only those of its items that pass a test. */
export function narrow(selection: Selection, keep: (item: number) => boolean): Selection {
  return withItems(selection, kept(selection.items, keep));
}

/** As `filter`, which on a typed array is several times slower. */
export function kept(items: Int32Array, keep: (item: number) => boolean): Int32Array {
  const found = new Int32Array(items.length);
  let count = 0;
  for (let at = 0; at < items.length; at++) if (keep(items[at])) found[count++] = items[at];
  return found.subarray(0, count);
}

/** `items` are some of the selection's own, ascending. */
export function withItems(selection: Selection, items: Int32Array): Selection {
  if (items.length === selection.items.length) return selection;
  const mask = new Uint8Array(selection.mask.length);
  for (const item of items) mask[item] = 1;
  return { ...selection, items, mask };
}

async function filterItems(
  study: StudyData,
  frame: Frame,
  state: State,
): Promise<Pick<Selection, "filters" | "mask" | "items">> {
  const filters = study.fields
    .map((field) => ({ field, choices: chosenIn(state, field) }))
    .filter(({ choices }) => choices.length > 0);
  const mask = await itemsPassing(
    study,
    filters.map(({ field, choices }) => testsFor(field, choices)),
  );
  const condition = conditionOf(state);
  if (condition !== undefined) {
    const holds = await itemsWhere(study, condition);
    for (let item = 0; item < mask.length; item++) mask[item] &= holds[item];
  }
  const items = new Int32Array(mask.length);
  let count = 0;
  for (let item = 0; item < mask.length; item++)
    if (mask[item] && frame.start[item + 1] > frame.start[item]) items[count++] = item;
  return { filters, mask, items: items.subarray(0, count) };
}

/** For each series of the study, its position in this list, or -1. */
export function slotsOf({ series }: Catalogue, list: Series[]): Int32Array {
  const slots = new Int32Array(series.length).fill(-1);
  for (const [slot, { index }] of list.entries()) slots[index] = slot;
  return slots;
}

/** Whether any chosen rater scored any kept item. */
export function hasScores({ catalogue, series, items, frame }: Selection): boolean {
  const slots = slotsOf(catalogue, series);
  return (
    series.length > 0 &&
    items.some((item) =>
      frame.series.subarray(frame.start[item], frame.start[item + 1]).some((each) => slots[each] >= 0),
    )
  );
}
