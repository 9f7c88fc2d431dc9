import { isRaterName } from "../kinds/evidence.js";
import { orderWords } from "../scales/wordings.js";
import { SUMMARY_WORD } from "../summaries.js";
import { findTotal } from "./derived.js";
import { isNameHeading, isRaterHeading, stemOf } from "./headings.js";
import { columnKey, columnLabels, type Field } from "./names.js";
import { has, type WideColumn } from "./plan.js";
import { assign, ignore, type Planning } from "./planning.js";
import { findStrays, holdsAddresses, holdsTimes, isCounter, type Profile } from "./profile.js";

/** What a row can still say once it is a rater's. */
const OF_A_RATER: Field[] = ["rater", "kind", "family", "criterion", "method", "sample"];

/** Finds the columns that each hold one item, as a form's questions do. */
export function findItemColumns(planning: Planning, candidates: Profile[]): WideColumn[] {
  const { sheet } = planning;
  const wording = ({ name, column }: Profile): string => sheet.questions?.[column] || name;
  const open = candidates.filter((own) => {
    const counts =
      own.column === 0 &&
      isCounter(own) &&
      !candidates.some((other) => other !== own && stemOf(other.name) === stemOf(own.name));
    const personal = holdsTimes(own.words) || holdsAddresses(own.words) || isNameHeading(wording(own));
    return own.filled > 0 && (sheet.asked?.[own.column] ?? true) && !personal && !counts;
  });
  const [numeric, worded] = [open.filter((own) => own.numeric), sharingLabels(open.filter((own) => !own.numeric))];
  const answers = dropDerivedEnds(planning, worded.length > numeric.length ? worded : numeric);

  const series = new Map<string, Profile[]>();
  for (const own of answers) series.set(stemOf(wording(own)), [...(series.get(stemOf(wording(own))) ?? []), own]);
  const groups = [...series.values()].filter(({ length }) => length > 1);
  const numbered = new Set(groups.flat());
  const alike = new Set([...numbered, ...inOneFrame(answers, wording)]);
  const strays = findStrays(answers, 0.9);
  // In a form that asks the same of each item in turn, a question before or after those is about the respondent.
  const regular = isForm(planning) && alike.size >= Math.max(3, answers.length * 0.6);
  const inRun = answers.slice(
    answers.findIndex((own) => alike.has(own)),
    answers.findLastIndex((own) => alike.has(own)) + 1,
  );
  const items = (regular ? inRun : answers).filter(
    (own) => !strays.includes(own) || (numbered.has(own) && !isForm(planning)),
  );
  return byItemAndCriterion(
    planning,
    groups.map((group) => group.filter((own) => items.includes(own))),
    items,
    wording,
  );
}

/** Where most questions begin and end alike ("Is the … fair?", "Rate each […]"), those that do either. */
function inOneFrame(answers: Profile[], wording: (own: Profile) => string): Profile[] {
  const frames = answers.map((own) => {
    const words = wording(own)
      .replace(/\[.*\]$/, "[]")
      .toLowerCase()
      .split(/\s+/);
    return { start: words.slice(0, 2).join(" "), end: words.at(-1) };
  });
  const usual = frames[frames.length >> 1];
  const framed = frames.filter(({ start, end }) => start === usual.start && end === usual.end);
  if (framed.length < answers.length * 0.6) return [];
  return answers.filter((_, at) => frames[at].start === usual.start || frames[at].end === usual.end);
}

function isForm({ sheet, sample }: Planning): boolean {
  return sheet.asked !== undefined || sheet.header.some((_, column) => holdsTimes(sample.filled(column)));
}

/** A few raters make a short column, which much can match by chance. So only a figure of all the items counts, at an end. */
function dropDerivedEnds({ plan }: Planning, profiles: Profile[]): Profile[] {
  const stems = profiles.map(({ name }) => stemOf(name));
  const isSingle = (index: number): boolean => stems.indexOf(stems[index]) === stems.lastIndexOf(stems[index]);
  const kept = [...profiles];
  for (const [index, own] of profiles.entries()) {
    if (!isSingle(index) || (index > 0 && index < profiles.length - 4)) continue;
    const items = index === 0 ? kept.slice(1) : kept.slice(0, kept.indexOf(own));
    const why = findTotal(own, items) ?? (SUMMARY_WORD.test(columnKey(own.name)) ? "a total or an average" : undefined);
    if (!why) continue;
    ignore(plan, own.column, why);
    kept.splice(kept.indexOf(own), 1);
  }
  return kept;
}

/** The columns whose words other columns use too, or that belong with those by their heading or their wording. */
function sharingLabels(profiles: Profile[]): Profile[] {
  const uses = new Map<string, number>();
  for (const word of profiles.flatMap(({ words }) => words)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const isShared = (word: string): boolean => (uses.get(word) ?? 0) > 1;
  const sharing = profiles.filter(
    ({ words }) => words.filter(isShared).length >= words.length / 2 && words.length <= 200,
  );
  const labels = [...new Set(sharing.flatMap(({ words }) => words))];
  const ordered = orderWords(labels);
  const fits = ({ words }: Profile): boolean => {
    const all = orderWords([...new Set([...labels, ...words])]);
    return all !== undefined && words.filter((word) => all.includes(word)).length >= words.length / 2;
  };
  // Beside an ordered wording, a pair of yes-or-no questions is about something else.
  if (ordered) return profiles.filter(fits);
  const stems = new Set(sharing.map(({ name }) => stemOf(name)));
  return profiles.filter((own) => sharing.includes(own) || stems.has(stemOf(own.name)) || fits(own));
}

/** Two questions that are each asked of the same numbered items are two criteria. */
function byItemAndCriterion(
  { plan }: Planning,
  groups: Profile[][],
  items: Profile[],
  wording: (own: Profile) => string,
): WideColumn[] {
  const numberOf = (own: Profile, turn: number): string => /\d+/.exec(wording(own))?.[0] ?? String(turn + 1);
  const numbers = groups.map((group) => group.map(numberOf).join());
  const asked = groups.every(([own]) => own && /\?|\S+ \S+ \S/.test(stemOf(wording(own))));
  const crossed = groups.length > 1 && asked && new Set(numbers).size === 1 && groups.flat().length === items.length;
  if (!crossed || has(plan, "criterion")) return items.map(({ name, column }) => ({ name, column }));
  return groups.flatMap((group) => {
    const criterion = wording(group[0])
      .replace(/ \(column [A-Z]+\)$/, "")
      .replace(/\s*\d+/, "");
    return group.map((own, turn) => ({
      name: own.name,
      column: own.column,
      as: { item: `Item ${numberOf(own, turn)}`, criterion },
    }));
  });
}

/** Gives each row its rater: by a name, an address or an id, and else by its number. Other columns are not read. */
export function nameRespondents(planning: Planning): void {
  const { sheet, plan, sample, draft } = planning;
  const labels = columnLabels(sheet.header);
  const taken = [...plan.wide.flatMap(({ column, rationale }) => [column, rationale]), ...plan.ignored.keys()];
  const kept = OF_A_RATER.flatMap((field) => plan.fields.get(field) ?? []);
  const others = [...sheet.header.keys()].filter((column) => !taken.includes(column) && !kept.includes(column));
  plan.respondents = isForm(planning);
  if (!has(plan, "rater")) {
    const answered = [...sample.positions.keys()].filter((row) =>
      plan.wide.some(({ column }) => sample.values(column)[row] !== null),
    );
    const tellsApart = (column: number): boolean => {
      const cells = answered.map((row) => sample.texts(column)[row]);
      return cells.every(Boolean) && new Set(cells).size > cells.length / 2 && !holdsTimes(cells);
    };
    const heading = (column: number): string => sheet.questions?.[column] || labels[column];
    const usable = others.filter(tellsApart);
    const names = usable.filter((column) => isNameHeading(heading(column)));
    const found = [
      usable.filter((column) => isRaterHeading(heading(column))).slice(0, 1),
      names.slice(0, 2),
      usable
        .filter(
          (column) =>
            sample.filled(column).some((cell) => isRaterName(draft, cell)) &&
            !holdsAddresses(sample.filled(column)) &&
            sample.filled(column).every((cell) => cell.length < 40),
        )
        .slice(0, 1),
      usable.filter((column) => holdsAddresses(sample.filled(column))).slice(0, 1),
      usable
        .filter((column) => /^response ?id$/.test(columnKey(labels[column])) || (column === 0 && !plan.respondents))
        .slice(0, 1),
    ].find(({ length }) => length > 0);
    if (found) assign(plan, "rater", ...found);
    else plan.made.set("rater", `'Respondent ' || (${sheet.position})::VARCHAR`);
  }
  for (const column of others) {
    if (!plan.fields.get("rater")?.includes(column)) ignore(plan, column, "it does not hold an item's ratings");
  }
}
