import { addCount, type Counts, hasSummaryWord, SUMMARY_WORD, type Summary, shows, summariesOf } from "../summaries.js";

/** A row's id, and its numbers by the series (a column, or a rater) that they belong to. */
export interface NumberRow {
  position: number;
  label: string;
  numbers: Map<string, number>;
}

export interface SummaryRow {
  position: number;
  label: string;
  why: string;
  /** False if it could as well be an item. */
  certain: boolean;
}

type Tallies = Map<string, Counts>;

/** The series of a number that no rater owns, and of every number besides its own. */
export const ALL = "";
const [END_ROWS, MOST_SUSPECTS] = [12, 300];

/** What is left of a label without its numbers, so that q1 and q12 are alike. */
function stemOf(label: string): string {
  return label.toLowerCase().replace(/\d+/g, "#");
}

/** Tells the labels that break the pattern of the rest. Where there is no pattern, none does. */
function oddLabels(rows: NumberRow[]): (label: string) => boolean {
  const numbered = rows.filter(({ label }) => /\d/.test(label));
  const stems = new Set(numbered.map(({ label }) => stemOf(label)));
  const patterned = numbered.length >= Math.max(3, rows.length * 0.55);
  const alike = stems.size <= numbered.length / 3;
  const uses = new Map<string, number>();
  for (const { label } of numbered) uses.set(stemOf(label), (uses.get(stemOf(label)) ?? 0) + 1);
  return (label) => {
    if (label === "" || SUMMARY_WORD.test(label.toLowerCase())) return true;
    if (!patterned) return false;
    return !/\d/.test(label) || (alike && uses.get(stemOf(label)) === 1 && hasSummaryWord(label));
  };
}

export function tally(rows: NumberRow[], into: Tallies = new Map()): Tallies {
  const add = (series: string, value: number): Tallies =>
    into.set(series, addCount(into.get(series) ?? new Map(), value));
  for (const { numbers } of rows) {
    for (const [series, value] of numbers) {
      add(series, value);
      if (series !== ALL) add(ALL, value);
    }
  }
  return into;
}

/** The one figure that each of a row's numbers is of its series, or else of all the series together. */
function summaryOf({ numbers }: NumberRow, tallies: Tallies): Summary | undefined {
  const matches = (value: number, series: string): Summary[] => {
    const counts: Counts = tallies.get(series) ?? new Map();
    return [...counts.values()].reduce((sum, n) => sum + n, 0) < 3
      ? []
      : summariesOf(counts).filter((own) => shows(value, own.value));
  };
  const each = [...numbers].map(([series, value]) => matches(value, series));
  const shared = each[0]?.find(({ name }) => each.every((own) => own.some((summary) => summary.name === name)));
  return (
    shared ?? (numbers.size === 1 ? matches([...numbers.values()][0], ALL).find(({ picks }) => !picks) : undefined)
  );
}

/** Tells the rows with a number that no rating is like: beyond them all, or off the steps that they keep to. */
function unlikeRatings(body: NumberRow[]): (row: NumberRow) => boolean {
  const values = body.flatMap(({ numbers }) => [...numbers.values()]).sort((a, b) => a - b);
  const isOn = (step: number, value: number): boolean => Number.isInteger(value / step);
  const step = [1, 0.5].find((step) => values.filter((value) => isOn(step, value)).length >= values.length * 0.7);
  // Subtotals are among these values, so the top is reached from a little way in, by small steps.
  const low = values[0];
  let high = values[Math.ceil((values.length - 1) * 0.7)];
  for (const value of values) if (value > high && value - high <= Math.max(4, (high - low) / 2)) high = value;
  const margin = Math.max(2, (high - low) / 2);
  const unlike = (value: number): boolean =>
    value < low - margin || value > high + margin || (step !== undefined && !isOn(step, value));
  return ({ numbers }) => [...numbers.values()].some(unlike);
}

/** Among fractions a mean does not stand out, but one of the last rows can match it too closely for chance. */
function findMeanOfFractions(rows: NumberRow[]): number | undefined {
  return rows.slice(-6).find((row) => {
    const precise = row.numbers.size > 1 && [...row.numbers.values()].every((value) => /\.\d\d/.test(String(value)));
    const above = rows.filter(({ position }) => position < row.position);
    return precise && !/\d/.test(row.label) && above.length > 3 && summaryOf(row, tally(above))?.name === "mean";
  })?.position;
}

/**
 * Finds totals, means and the like: rows that are a figure of the rows above them, of their group, or of all the rest.
 * `unseen` counts the numbers of a large sheet's other rows, and is called only if there is a suspect.
 */
export async function findSummaryRows(rows: NumberRow[], unseen?: () => Promise<Tallies>): Promise<SummaryRow[]> {
  const isOdd = oddLabels(rows);
  const beyond = unlikeRatings(rows.filter(({ label }) => !isOdd(label)));
  const meanAt = unseen ? undefined : findMeanOfFractions(rows);
  const isUnlike = (row: NumberRow): boolean => beyond(row) || (meanAt !== undefined && row.position >= meanAt);
  const nearEnd = (index: number): boolean => index >= rows.length - END_ROWS || (index < 3 && rows.length > 5);
  const isSuspect = (row: NumberRow, index: number): boolean =>
    isOdd(row.label) || isUnlike(row) || (nearEnd(index) && hasSummaryWord(row.label));
  let suspects = [...rows.keys()].filter((index) => isSuspect(rows[index], index));
  if (suspects.length > MOST_SUSPECTS) suspects = suspects.filter(nearEnd);
  if (suspects.length === 0) return [];

  const found: SummaryRow[] = [];
  const rest = await unseen?.();
  const start = (): Tallies => new Map([...(rest ?? [])].map(([series, counts]) => [series, new Map(counts)]));
  const suspected = new Set(suspects);
  const lastOfBody = rows.findLastIndex((_, index) => !suspected.has(index));
  const others = tally(
    rows.filter((_, index) => !suspected.has(index)),
    start(),
  );
  const above = start();
  let group: Tallies = new Map();
  let closed = false;
  for (const [index, row] of rows.entries()) {
    const afterSummary = found.at(-1)?.position === rows[index - 1]?.position && found.at(-1)?.certain === true;
    const verdict = suspected.has(index)
      ? judge(
          row,
          summaryOf(row, above) ?? summaryOf(row, group) ?? (nearEnd(index) ? summaryOf(row, others) : undefined),
          {
            odd: isOdd(row.label),
            unlike: isUnlike(row),
            first: index === 0,
            last: index > lastOfBody && lastOfBody >= 0,
            afterSummary,
          },
        )
      : undefined;
    if (verdict) found.push({ position: row.position, label: row.label, ...verdict });
    else {
      if (closed) group = new Map();
      tally([row], above);
      tally([row], group);
    }
    closed = verdict !== undefined;
  }
  // A least or a greatest value beside a plain total belongs with it.
  const lastPlain = found.findLast(({ certain }) => certain)?.position ?? -1;
  const bodyEnd = rows[lastOfBody]?.position ?? Infinity;
  return found.map((row) => ({ ...row, certain: row.certain || (row.position > bodyEnd && lastPlain > bodyEnd) }));
}

interface Signs {
  /** Its label breaks the pattern. */
  odd: boolean;
  /** Some number of it is unlike any rating. */
  unlike: boolean;
  first: boolean;
  /** No plain row follows it. */
  last: boolean;
  afterSummary: boolean;
}

function judge(
  { label, numbers }: NumberRow,
  summary: Summary | undefined,
  { odd, unlike, first, last, afterSummary }: Signs,
): Pick<SummaryRow, "why" | "certain"> | undefined {
  const worded = hasSummaryWord(label);
  if (summary) {
    const why = `the ${summary.name} of other rows`;
    const several = numbers.size > 1;
    const fractions = [...numbers.values()].some((value) => !Number.isInteger(value));
    const marked = odd ? unlike || (last && several && fractions) : unlike && several && (last || !/\d/.test(label));
    const computed = marked && !summary.picks && summary.name !== "range";
    if (computed || (worded && (odd || unlike)) || (odd && afterSummary)) return { why, certain: true };
    // A row of the most points that can be given stands under the header.
    const placed = last || (first && summary.name === "greatest");
    if (placed && label !== "" && (worded || (odd && several))) return { why, certain: false };
  }
  if (!last || !odd) return undefined;
  if (SUMMARY_WORD.test(label.toLowerCase()) || (worded && unlike))
    return { why: "a total or an average", certain: true };
  if (afterSummary) return { why: "a note under the totals", certain: true };
  return unlike && label !== "" ? { why: "a figure of other rows", certain: false } : undefined;
}
