import { conditionColumns } from "../../lib/selection/condition.js";
import { chosen, type ItemField, itemFields, rangeAsked } from "../../lib/selection/filters.js";
import { CONSENSUS_CHOICES, offersMean } from "../../lib/selection/mean-reference.js";
import type { Selection } from "../../lib/selection/selection.js";
import { hasScores } from "../../lib/selection/selection.js";
import type { StudyData } from "../../lib/selection/study-data.js";
import type { Catalogue } from "../../lib/study/catalogue.js";
import type { State } from "../../lib/study/state.js";
import { conditionOf, SQL_KEY, valuesOf } from "../../lib/study/state.js";
import { capital } from "../../lib/text/format.js";
import type { Control, Option, PageAnswer } from "../blocks.js";
import { optionsOf } from "../blocks.js";
import type { Route } from "../routes/routes.js";
import { leftOut } from "./page-state.js";
import type { Slot } from "./slot.js";

/** A control for each filter that has a choice on this page. */
export function filterControls(catalogue: Catalogue, route: Route, bar: Slot, { shown, idle }: Shown): Control[] {
  const criteria = catalogue.criteria.filter(({ id }) => route.criteria.includes(id));
  const methods = catalogue.methods.filter(({ id }) => criteria.some((each) => each.methods.includes(id)));
  const raters = new Set(criteria.flatMap(({ series }) => series.map((index) => catalogue.series[index].rater)));
  const titled = (list: { id: string; title: string }[]): Option[] =>
    list.map(({ id, title }) => ({ id, name: capital(title) }));
  const one = (key: string, label: string, options: Option[], initial?: string): Control => ({
    type: "select",
    key,
    label,
    options: optionsOf(options),
    value: valuesOf(shown, key)[0] ?? "",
    initial,
  });
  const many = (key: string, label: string, options: Option[]): Control => ({
    type: "checks",
    key,
    label,
    options: optionsOf(options),
    value: valuesOf(shown, key),
  });
  const ofField = (field: ItemField): Control => {
    const { key, title, split, choices } = field;
    const bounds = rangeAsked(field);
    if (!bounds) return (split ? one : many)(key, capital(title), choices);
    const [min, max] = bounds;
    return { type: "between", key, label: capital(title), min, max, value: valuesOf(shown, key)[0] ?? "" };
  };
  const averaged = criteria.some((criterion) => offersMean(catalogue, criterion)) ? CONSENSUS_CHOICES : [];
  const controls = [
    one("criterion", "Criterion", titled(criteria), route.criteria[0]),
    one("method", "Method", methods.length > 1 ? [{ id: "", name: "Each on its own" }, ...titled(methods)] : []),
    ...itemFields(catalogue).map(ofField),
    many(
      "rater",
      "Rater",
      catalogue.raters.filter((_, rater) => raters.has(rater)),
    ),
    one("consensus", `${capital(catalogue.terms.people)} taken by`, averaged, "median"),
  ];
  const left = [
    route.page.each,
    ...leftOut(catalogue, bar),
    ...(criteria.some(({ authored }) => authored) ? [] : ["author"]),
  ];
  const columns = conditionColumns(catalogue);
  const sql: Control = { type: "sql", key: SQL_KEY, label: "SQL condition", value: conditionOf(shown) ?? "", columns };
  return [...controls, sql]
    .filter((control) => !left.includes(control.key) && (!("options" in control) || control.options.length > 1))
    .map((control) => ({ ...control, hidden: idle.includes(control.key), advanced: isAdvanced(control) }));
}

function isAdvanced({ type, key }: Control): boolean {
  return type === "sql" || type === "between" || key === "consensus";
}

export type Shown = Omit<PageAnswer, "slots">;

/** What the filter bar shows of a selection, where the page has one. */
export function shownBy(selection?: Selection): Shown {
  if (!selection) return { shown: {}, idle: [], empty: false };
  const { state, filters, catalogue, criterion } = selection;
  const ids = (list: { id: string }[]): string[] => list.map(({ id }) => id);
  const shown = { ...state, rater: ids(chosen(state, "rater", catalogue.raters)) } as State;
  for (const { field, choices } of filters) shown[field.key] = ids(choices);
  const idle = [
    ...(criterion.authored ? [] : ["author"]),
    ...(offersMean(catalogue, criterion) ? [] : ["consensus"]),
    ...(criterion.methods.length > 1 ? [] : ["method"]),
  ];
  return { shown, idle, empty: !hasScores(selection) };
}

/** The sides of splits that a page fell back on, as for a country that the first survey lacks. Its links keep them. */
export function sidesShown({ fields }: StudyData, { shown }: Shown): State {
  const moved = fields.filter(({ split, key, choices }) => split && valuesOf(shown, key)[0] !== choices[0].id);
  return Object.fromEntries(moved.map(({ key }) => [key, valuesOf(shown, key)]));
}
