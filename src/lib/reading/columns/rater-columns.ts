import { parseScale } from "../../study/scale-spec.js";
import { isListedRater, isRaterName } from "../kinds/evidence.js";
import { namesModel, namesPerson, unnamedRater } from "../kinds/rater-names.js";
import { isWrittenAsName } from "../kinds/settle-kinds.js";
import { quote, quoteAll } from "../problems.js";
import { isNumber, truthOf } from "../tables/cell-value.js";
import { DEFAULT_CRITERION } from "../tables/source.js";
import { dropDerived } from "./drop-derived.js";
import { splitHeadings } from "./grid.js";
import { isReference, slotOf, stemOf } from "./headings.js";
import { columnKey, tidy } from "./names.js";
import { has, type WideColumn } from "./plan.js";
import { ambiguous, assign, ignore, type Planning } from "./planning.js";
import { findStrays, followsDesign, holdsAnswers, type Profile, profileOf, shareWords } from "./profile.js";

/** Finds the columns that each hold a rater's ratings: those whose cells are of one kind with the others'. */
export function findRaterColumns(planning: Planning, candidates: Profile[]): WideColumn[] {
  const { plan, sample, sheet } = planning;
  const given = plan.fields.get("reference")?.map((column) => profileOf(sample, sheet.header[column], column)) ?? [];
  const slots = candidates.filter(({ name }) => slotOf(name) !== undefined);
  if (slots.length > 1) return unnamedColumns(planning, slots, candidates);

  const inTable = withoutSideTable(planning, candidates);
  const answers = inTable.filter(
    (own) => holdsAnswers(own) || inTable.some((other) => other !== own && shareWords(own, other)),
  );
  let chosen = ofOneKind(planning, dropDerived(planning, answers, given), given);
  const reference = has(plan, "reference") ? undefined : findReference(planning, chosen);
  chosen = chosen.filter((own) => own !== reference);
  const grid = splitHeadings(planning, chosen);
  if (!grid) chosen = withoutStrangers(planning, chosen);
  if (chosen.length + (reference ? 1 : given.length) < 2) return [];
  if (reference) assign(plan, "reference", reference.column);
  return grid ?? chosen.map(({ name, column }) => ({ name, column }));
}

/** A key to the scale, or a few figures, can stand beside the first rows, past an empty column. */
function withoutSideTable({ draft, sheet, plan, sample }: Planning, candidates: Profile[]): Profile[] {
  const spacer = sheet.header.findLastIndex((name, column) => !tidy(name) && sample.filled(column).length === 0);
  const beside = candidates.filter(({ column }) => column > spacer);
  const isShort = ({ name, values }: Profile): boolean =>
    !isRaterName(draft, name) && values.findLastIndex((value) => value !== null) < values.length / 2;
  if (candidates.length - beside.length < 2 || !beside.every(isShort)) return candidates;
  for (const { column } of beside) ignore(plan, column, "it stands beside the table");
  return candidates.filter((own) => !beside.includes(own));
}

function findReference({ draft }: Planning, chosen: Profile[]): Profile | undefined {
  const found = chosen.filter(({ name }) => isReference(name) && !isListedRater(draft, name));
  return found.find(({ name }) => columnKey(name) !== "label") ?? found[0];
}

/** Beside "label 1" and "label 2", other numbered columns say who filled that slot, which is not followed up. */
function unnamedColumns(planning: Planning, slots: Profile[], candidates: Profile[]): WideColumn[] {
  const { plan, draft } = planning;
  const others = candidates.filter((own) => !slots.includes(own));
  const names = others.filter(
    ({ name, numeric }) =>
      /\d$/.test(name) && !namesModel(name) && isRaterName(draft, name) && !(numeric && slots[0].numeric),
  );
  for (const { column } of names) ignore(plan, column, "the raters of numbered columns are read as unnamed");
  const alike = (own: Profile): boolean =>
    slots[0].numeric ? own.numeric : slots.some((slot) => shareWords(own, slot));
  const rest = dropDerived(
    planning,
    others.filter((own) => !names.includes(own) && alike(own)),
    slots,
  );
  const reference = has(plan, "reference") ? undefined : findReference(planning, rest);
  if (reference) assign(plan, "reference", reference.column);
  return [
    ...slots.map(({ name, column }, slot) => ({ name, column, as: { rater: unnamedRater(slot + 1) } })),
    ...rest
      .filter((own) => own !== reference && isRaterName(draft, own.name))
      .map(({ name, column }) => ({ name, column })),
  ];
}

/** The columns of numbers, or those that share their labels. */
function ofOneKind(planning: Planning, profiles: Profile[], given: Profile[]): Profile[] {
  const { draft, plan } = planning;
  const spec = draft.scaleSpec(plan.constants.get("criterion") ?? draft.manifest.criteria[0]?.id ?? DEFAULT_CRITERION);
  const scale = spec ? parseScale(spec) : undefined;
  const labels = new Set(scale && scale.type !== "continuous" ? scale.labels.map((label) => label.toLowerCase()) : []);
  const named = (own: Profile[]): boolean => own.some(({ name }) => isRaterName(draft, name));
  const numeric = profiles.filter((own) => own.numeric);
  const worded = profiles.filter((own) =>
    [...profiles, ...given].some((other) => other !== own && shareWords(own, other)),
  );
  const labelled = profiles.filter(({ words }) => words.some((word) => labels.has(word)));
  const binary = profiles.filter(({ numbers, words }) =>
    [...numbers, ...words].every((value) => truthOf(value) !== undefined),
  );

  let chosen = numeric;
  if (binary.length > 1 && [...numeric, ...worded].every((own) => binary.includes(own))) chosen = binary;
  else if (labelled.length > 0) chosen = scale?.type === "ordinal" ? [...labelled, ...numeric] : labelled;
  else if (scale || worded.length === 0) chosen = numeric;
  else if (numeric.length < 2 || (named(worded) && !named(numeric))) chosen = worded;
  else if (!named(numeric) || named(worded)) {
    const [numbers, words] = [numeric, worded].map((own) => quoteAll(own.map(({ name }) => name)));
    throw ambiguous(planning, `${numbers} hold numbers and ${words} hold words, so either could be the ratings.`);
  }
  // A model, or "Coder B" beside "Coder A", that answers in other words than the rest is still a rater.
  const series = (name: string): string => stemOf(name).replace(/ \p{L}$/u, "");
  const plain = ({ name }: Profile): boolean =>
    isListedRater(draft, name) ||
    (namesModel(name) && !/^model\b/.test(columnKey(name))) ||
    (namesPerson(name) &&
      chosen.some((other) => series(other.name) === series(name) && series(name) !== columnKey(name)));
  return profiles.filter((own) => chosen.includes(own) || plain(own));
}

/** Leaves a column of other numbers a facet where the headings settle that, and otherwise stops. */
function withoutStrangers(planning: Planning, chosen: Profile[]): Profile[] {
  const { draft } = planning;
  const { people = [], models = [] } = draft.options;
  if (people.length > 0 && models.length > 0) {
    const listed = chosen.filter(({ name }) => isListedRater(draft, name));
    if (listed.length > 0) chosen = chosen.filter((own) => listed.includes(own) || isRaterName(draft, own.name));
  }
  const unnamed = chosen.filter(({ name }) => !isRaterName(draft, name));
  const strays = findStrays(chosen);
  const facets = chosen.length - unnamed.length > 1 ? strays.filter((own) => unnamed.includes(own)) : [];
  const designed = unnamed.filter(followsDesign);
  const irregular = chosen.filter((own) => !designed.includes(own));
  facets.push(...designed.filter((own) => standsApart(own, irregular, 0.7)));
  const raters = chosen.filter((own) => !facets.includes(own));
  const [stray] = findStrays(raters);
  if (stray)
    throw ambiguous(planning, `the numbers in ${quote(stray.name)} are unlike those in the other raters' columns.`);
  const open = people.length + models.length > 0 || draft.manifest.files.length > 0 ? [] : unnamed;
  const isWord = (name: string): boolean => isWrittenAsName(name) || /^\p{L}{3}[\p{L}_ ]*$/u.test(name);
  // A second stranger would hide the first, so where the headings allow it only plain raters are the measure.
  const named = raters.filter((own) => !unnamed.includes(own));
  const measure = named.length > 1 ? named : raters;
  const stranger = open.find((own) => raters.includes(own) && isWord(own.name) && standsApart(own, measure, 0.3));
  if (!stranger) return raters;
  throw ambiguous(
    planning,
    `${quote(stranger.name)} does not rise and fall with the other columns of ratings, so it may not be a rater's.`,
    'If it is, name it with --people or --models. If not, remove it, or list it under "ignore:" in a manifest.',
  );
}

/** The others agree with each other, and this column's correlation with each of them is under `least`. */
function standsApart(own: Profile, all: Profile[], least: number): boolean {
  const others = all.filter((other) => other !== own).slice(0, 10);
  const among = others.slice(1).map((other, index) => correlation(other, others[index]));
  return among.length > 0 && among.every((r) => r > 0.5) && others.every((other) => correlation(own, other) < least);
}

/** NaN on fewer than ten rows. A column that never varies follows nothing. */
function correlation(one: Profile, other: Profile): number {
  const rows = [...one.values.keys()].filter((row) => isNumber(one.values[row]) && isNumber(other.values[row]));
  if (rows.length < 10) return Number.NaN;
  const [x, y] = [one, other].map(({ values }) => {
    const mean = rows.reduce((sum, row) => sum + (values[row] as number), 0) / rows.length;
    return rows.map((row) => (values[row] as number) - mean);
  });
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, row) => sum + value * b[row], 0);
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y)) || 0;
}
