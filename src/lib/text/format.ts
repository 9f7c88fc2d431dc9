import { format as d3Format } from "d3-format";
import pluralize from "pluralize";
import type { Estimate } from "../statistics/value.js";

/** Halves round away from zero, as a reader would round them: 0.475 is stored just under a half. */
function rounding(specifier: string): (value: number) => string {
  const format = d3Format(specifier);
  return (value) => format(value * (1 + 1e-12));
}

const percent = rounding(".0%");
const finePercent = rounding(".1%");
const signed = rounding("+,.2f");
const fineSigned = rounding("+.3f");
const points = rounding("+.1f");
const grouped = d3Format(",");

export const FORMATS = {
  number: rounding(",.2f"),
  fine: rounding(",.3f"),
  /** A bound just beside 0 keeps the digit that shows its side. */
  signed: (value: number): string =>
    Math.abs(value) < 0.0005 ? "0.00" : (Math.abs(value) < 0.005 ? fineSigned : signed)(value),
  /** Never rounds some to none, or most to all. */
  percent(value: number): string {
    if (value > 0 && value < 0.01) return value < 0.001 ? "<0.1%" : finePercent(value);
    if (value < 1 && value > 0.99) return value > 0.999 ? ">99.9%" : finePercent(value);
    return percent(value);
  },
  finePercent,
  /** An adjusted share can fall just outside 0 to 1. */
  share: (value: number): string => FORMATS.percent(Math.max(0, Math.min(1, value))),
  points: (value: number): string => `${points(value * 100)} pts`,
  /** An item may count half in each of two cells. */
  count: (value: number): string => grouped(Math.round(value * 2) / 2),
  plain: (value: number): string => grouped(Number(value.toPrecision(3))),
  p: (value: number): string => (value < 0.001 ? "<0.001" : value.toFixed(3)),
};
export type Format = keyof typeof FORMATS;

export function show(value: number | string | null | undefined, format: Format = "number"): string {
  return typeof value === "number" ? FORMATS[format](value) : "undefined";
}

/** " (95% interval 0.35 to 0.55)", or nothing where there is none. */
function intervalAside({ low, high }: Estimate, format: Format = "number"): string {
  return low === null ? "" : ` (95% interval ${show(low, format)} to ${show(high, format)})`;
}

export function withInterval(estimate: Estimate, format: Format = "number"): string {
  return show(estimate.value, format) + intervalAside(estimate, format);
}

/** "p = 0.044" or "p <0.001". */
export function pValue(p: number | string | null): string {
  return `p ${show(p, "p").replace(/^(?=\d)/, "= ")}`;
}

export function plural(noun: string): string {
  return pluralize(noun);
}

/** "a legal expert" from "legal experts". */
export function oneOf(nouns: string): string {
  return `${/^([aeio]|un(?!i))/i.test(nouns) ? "an" : "a"} ${pluralize.singular(nouns)}`;
}

export function counted(count: number, noun: string): string {
  return `${FORMATS.count(count)} ${count === 1 ? noun : plural(noun)}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name such as "The judge" is written "the judge" once it stands inside a sentence. */
export function withNamesInside(text: string): string {
  return text.replace(/(?<=[\p{L}\d,] )The(?= \p{Ll})/gu, "the");
}

const conjunction = new Intl.ListFormat("en-GB");

export function listed(names: string[], most = 4): string {
  return conjunction.format(
    names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} others`] : names,
  );
}

export function shorten(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text
        .slice(0, length - 1)
        .toWellFormed()
        .trimEnd()}…`;
}
