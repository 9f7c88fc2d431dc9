import { literal, literals } from "../../database/sql.js";
import { EPSILON, type Scale, scaleRange } from "../../study/scale.js";
import { givesPoints, MAX_SCALE_POINTS, parseScale, specOf } from "../../study/scale-spec.js";
import type { Draft } from "../draft.js";
import { LOGPROB_METHODS, scaleOfNumbers, UNIT_SCALE } from "../infer-scale.js";
import { count, quote, ReadingError } from "../problems.js";
import { isFormulaError, isMissingWord, labelKey } from "../tables/cell-sql.js";
import { guessReplyScale } from "../tables/replies.js";
import { placeOf, type Source } from "../tables/source.js";
import { findFarValues, type Tally } from "./far-values.js";
import { areTruths, type Label, scaleOfWords } from "./words.js";

export const DECLARE_IT = "with --scale, or in the manifest";

export interface SettledScale {
  scale: Scale;
  /** Whether a number in a cell is itself a value. On a scale of words it is not a word's position. */
  numeric: boolean;
  /** Methods whose numbers are still to be min-max scaled, and so may lie anywhere. */
  raw: string[];
  /** Log-probability methods whose numbers are taken as they are. */
  scaled: string[];
}

/** The numbers of one method; those of references have the method ''. */
interface Numbers {
  method: string;
  least: number;
  greatest: number;
  whole: boolean;
  n: number;
  kinds: number;
}

export async function settleScale(draft: Draft, criterion: string, sources: Source[]): Promise<SettledScale> {
  const numbers = await draft.db.query<Numbers>(`
    SELECT method, min(number) AS least, max(number) AS greatest, bool_and(number = floor(number)) AS whole,
      sum(n) AS n, count(*) AS kinds
    FROM cells WHERE criterion = ${literal(criterion)} AND number IS NOT NULL GROUP BY method ORDER BY method`);
  const listed = new Map(draft.manifest.methods.map(({ id, minMax }) => [id, minMax]));
  const isLogprob = ({ method }: Numbers): boolean => LOGPROB_METHODS.includes(method) || listed.get(method) === true;
  const spec = draft.scaleSpec(criterion);
  const { scale, numeric } = spec
    ? { scale: parseScale(spec), numeric: givesPoints(spec) }
    : await inferScale(
        draft,
        criterion,
        sources,
        numbers.filter((own) => !isLogprob(own)),
        numbers.some(isLogprob),
      );
  // A file may hold log-probability scores raw or scaled. Scaling twice would stretch them, so those that fit stay.
  const [min, max] = scaleRange(scale);
  const isRaw = ({ method, least, greatest }: Numbers): boolean =>
    listed.get(method) ?? (least < min - EPSILON || greatest > max + EPSILON);
  const methods = (raw: boolean): string[] =>
    numbers.filter((own) => isLogprob(own) && isRaw(own) === raw).map(({ method }) => method);
  return {
    scale,
    numeric: numeric || scale.type === "continuous" || namesItsPoints(scale),
    raw: methods(true),
    scaled: methods(false),
  };
}

function namesItsPoints({ points, labels }: { points: number[]; labels: string[] }): boolean {
  return labels.every((label, index) => Number(label) === points[index]);
}

async function inferScale(
  draft: Draft,
  criterion: string,
  sources: Source[],
  numbers: Numbers[],
  hasLogprob: boolean,
): Promise<{ scale: Scale; numeric: boolean }> {
  const own = `FROM cells WHERE criterion = ${literal(criterion)} AND NOT ${isMissingWord("word")} AND NOT ${isFormulaError("word")}`;
  const [{ worded }] = await draft.db.query<{ worded: number }>(
    `SELECT coalesce(sum(n), 0) AS worded ${own} AND number IS NULL AND lower(word) NOT IN (${literals(["none", "refused", "error"])})`,
  );
  if (worded > 0 && !hasLogprob) {
    const labels = await labelsOf(draft, own);
    if (worded > numbers.reduce((sum, { n }) => sum + n, 0) || areTruths(labels)) {
      return { scale: scaleOfWords(criterion, labels), numeric: false };
    }
  }
  const rated = numbers.filter(({ method }) => method !== "");
  const guessed = await guessReplyScale(draft, criterion);
  if (guessed?.type === "nominal" && rated.length === 0) return { scale: guessed, numeric: false };
  const replied = guessed?.type === "nominal" ? undefined : guessed;
  const ends = [
    ...numbers.flatMap(({ least, greatest }) => [least, greatest]),
    ...(replied ? scaleRange(replied) : []),
  ];
  if (hasLogprob && ends.every((end) => Math.abs(end) <= 1)) return { scale: UNIT_SCALE, numeric: true };
  if (ends.length === 0) {
    throw new ReadingError(
      `Too few cells hold a rating on ${quote(criterion)} for its scale to be known. Fill them in, or declare the scale.`,
      { about: "scale", fix: `Do so ${DECLARE_IT}.` },
    );
  }
  const whole =
    replied?.type !== "continuous" && (rated.length > 0 || replied ? rated : numbers).every(({ whole }) => whole);
  const methods = numbers.map(({ method }) => method);
  const likelier = await doubtFarValues(draft, criterion, sources, methods, whole);
  return { scale: likelier ?? scaleOfNumbers(Math.min(...ends), Math.max(...ends), whole), numeric: true };
}

/** Words that differ only in case are one label. There may be many more than a scale can hold, in other orders. */
function labelsOf(draft: Draft, cells: string): Promise<Label[]> {
  return draft.db.query<Label>(`
    SELECT first(word ORDER BY uses DESC, word) AS label, sum(uses) AS n
    FROM (SELECT word, sum(n) AS uses ${cells} GROUP BY word)
    GROUP BY ${labelKey("word")} ORDER BY 2 DESC, label LIMIT ${10 * MAX_SCALE_POINTS}`);
}

/** A value far from the rest would stretch the scale, so it stops the reading. Returns the scale of the rest. */
async function doubtFarValues(
  draft: Draft,
  criterion: string,
  sources: Source[],
  methods: string[],
  whole: boolean,
): Promise<Scale | undefined> {
  const tallies = await draft.db.query<Tally & { place: number }>(`
    SELECT * EXCLUDE (turn, kinds) FROM (
      SELECT number AS value, sum(n) AS n, min(source * 1e12 + earliest) AS place,
        row_number() OVER (ORDER BY number) AS turn, count(*) OVER () AS kinds
      FROM cells WHERE criterion = ${literal(criterion)} AND number IS NOT NULL AND method IN (${literals(methods)})
      GROUP BY number)
    WHERE turn <= 50 OR turn > kinds - 50 OR turn % (kinds // 1000 + 1) = 0 ORDER BY value`);
  const far = findFarValues(tallies);
  if (far.length === 0) return undefined;
  const rest = tallies.filter((tally) => !far.includes(tally)).map(({ value }) => value);
  const scale = scaleOfNumbers(rest[0], rest[rest.length - 1], whole);
  for (const { value, n, place } of tallies.filter((tally) => far.includes(tally))) {
    const more = n > 1 ? ` (and ${count(n - 1, "more cell")})` : "";
    draft.doubtScale(
      criterion,
      `${value}${more} lies far from the other ratings on ${quote(criterion)}, which run from ${rest[0]} to ${rest.at(-1)}. ` +
        "Correct it, or declare the scale: what is off it then counts as missing.",
      {
        ...placeOf(sources[Math.floor(place / 1e12)], place % 1e12),
        fix: `Add --scale=${specOf(scale)}, or write the scale in the manifest.`,
      },
    );
  }
  return scale;
}
