import { literal, literals } from "../../database/sql.js";
import { DataError } from "../../study/errors.js";
import { EPSILON, type Scale, scaleRange } from "../../study/scale.js";
import { MAX_SCALE_POINTS, parseScale } from "../../study/scale-spec.js";
import type { Draft } from "../draft.js";
import { LOGPROB_METHODS, scaleOfNumbers, UNIT_SCALE } from "../infer-scale.js";
import { sortNaturally } from "../natural-order.js";
import { quote, quoteAll } from "../problems.js";
import { isMissingWord, labelKey } from "./cell-sql.js";
import { guessReplyScale } from "./replies.js";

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

export async function settleScale(draft: Draft, criterion: string): Promise<SettledScale> {
  const numbers = await draft.db.query<Numbers>(`
    SELECT method, min(number) AS least, max(number) AS greatest, bool_and(number = floor(number)) AS whole,
      sum(n) AS n, count(*) AS kinds
    FROM cells WHERE criterion = ${literal(criterion)} AND number IS NOT NULL GROUP BY method ORDER BY method`);
  const listed = new Map(draft.manifest.methods.map(({ id, minMax }) => [id, minMax]));
  const isLogprob = ({ method }: Numbers): boolean => LOGPROB_METHODS.includes(method) || listed.get(method) === true;
  const spec = draft.scaleSpec(criterion);
  const { scale, numeric } = spec
    ? { scale: parseScale(spec), numeric: typeof spec !== "string" && "points" in spec && spec.points !== undefined }
    : await inferScale(
        draft,
        criterion,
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
  numbers: Numbers[],
  hasLogprob: boolean,
): Promise<{ scale: Scale; numeric: boolean }> {
  const own = `FROM cells WHERE criterion = ${literal(criterion)} AND NOT ${isMissingWord("word")}`;
  const [{ worded }] = await draft.db.query<{ worded: number }>(
    `SELECT coalesce(sum(n), 0) AS worded ${own} AND number IS NULL AND lower(word) NOT IN (${literals(["none", "refused", "error"])})`,
  );
  const rated = numbers.filter(({ method }) => method !== "");
  if (worded > numbers.reduce((sum, { n }) => sum + n, 0) && !hasLogprob) {
    return { scale: await scaleOfWords(draft, criterion, own), numeric: false };
  }
  const guessed = await guessReplyScale(draft, criterion);
  if (guessed?.type === "nominal" && rated.length === 0) return { scale: guessed, numeric: false };
  const replied = guessed?.type === "nominal" ? undefined : guessed;
  const ends = [
    ...numbers.flatMap(({ least, greatest }) => [least, greatest]),
    ...(replied ? scaleRange(replied) : []),
  ];
  if (hasLogprob && ends.every((end) => Math.abs(end) <= 1)) return { scale: UNIT_SCALE, numeric: true };
  if (ends.length === 0) {
    throw new DataError(
      `Too few cells hold a rating on ${quote(criterion)} for its scale to be known. Fill them in, or declare the scale ${DECLARE_IT}.`,
    );
  }
  const whole =
    replied?.type !== "continuous" && (rated.length > 0 || replied ? rated : numbers).every(({ whole }) => whole);
  const [least, greatest] = [Math.min(...ends), Math.max(...ends)];
  if (
    whole &&
    rated.length > 0 &&
    greatest - least > 10 &&
    rated.every(({ kinds }) => kinds < (greatest - least) / 3)
  ) {
    draft.warn(
      `The ratings on ${quote(criterion)} run from ${least} to ${greatest} with wide gaps. If one is a slip, or a code for no answer, declare the scale ${DECLARE_IT}.`,
    );
  }
  return { scale: scaleOfNumbers(least, greatest, whole), numeric: true };
}

/** Words that differ only in case are one label, spelt as it most often is. */
async function scaleOfWords(draft: Draft, criterion: string, cells: string): Promise<Scale> {
  const words = await draft.db.query<{ label: string }>(`
    SELECT first(word ORDER BY uses DESC, word) AS label FROM (SELECT word, sum(n) AS uses ${cells} GROUP BY word)
    GROUP BY ${labelKey("word")} ORDER BY sum(uses) DESC, label LIMIT ${MAX_SCALE_POINTS + 1}`);
  const labels = words.map(({ label }) => label);
  if (labels.length > MAX_SCALE_POINTS) {
    throw new DataError(
      `The ratings on ${quote(criterion)} hold over ${MAX_SCALE_POINTS} different texts, such as ${quoteAll(labels.slice(0, 3))}. ` +
        `If they are models' raw answers, name the column "reply"; otherwise declare the scale ${DECLARE_IT}.`,
    );
  }
  return parseScale({ type: "nominal", labels: sortNaturally(labels) });
}
