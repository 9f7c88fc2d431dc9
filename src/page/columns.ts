import { columnsOf } from "../lib/tables/csv.js";
import type { FlatRow } from "../lib/tables/rows.js";
import { capital, FORMATS, type Format, shorten } from "../lib/text/format.js";

const LABELS: Record<string, string> = {
  n: "n",
  r: "r",
  p: "p",
  p_holm: "p (Holm)",
  rho: "Rank correlation",
  mae: "Mean error",
  als: "ALS",
  reference_als: "Reference ALS",
  kappa: "κ",
  kappa_linear: "Linear κ",
  kappa_quadratic: "Quadratic κ",
  alpha: "Krippendorff's α",
  fleiss: "Fleiss' κ",
  ac1: "Gwet's AC1",
  f1: "F1",
  macro_f1: "Mean F1",
  r_within_article: "r within topics",
  r_baseline: "Baseline r",
  r_less_baseline: "r less baseline",
  kappa_with_people: "κ with people",
  kappa_among_people: "κ among people",
  out_of_scale: "Off the scale",
  r_western: "r, Western",
  r_non_western: "r, others",
  r_gap: "Gap in r",
  r_within_western: "r within topics, Western",
  r_within_non_western: "r within topics, others",
  r_gap_p: "p for r",
  other_r: "Other r",
  mae_western: "Error, Western",
  mae_non_western: "Error, others",
  mae_gap: "Gap in error",
  mae_gap_p: "p for error",
  r_difference: "Difference in r",
  mae_difference: "Difference in error",
  unparsed: "Unreadable",
};
const SHARES = /^(agreement|misaligned|too_high|too_low|share|precision|recall|peer_agreement|passed|.*_share)$/;
const COUNTS =
  /^(n|count|rated|missing|raters|support|responses|failing|split|countries|models|items|pairs|conflict_items|conflict_pairs|binary|gradient|outlier|resolved|refused|unparsed|out_of_scale|error|blank|conflicts)$/;
/** Ids are for downloads; people read the name that stands beside them. */
const NAMED_BY: Record<string, string[]> = {
  rater: ["name"],
  author: ["author_name"],
  judge: ["name"],
  article: ["title"],
  country: ["country_name"],
  a: ["a_name"],
  b: ["b_name"],
};

export interface Column {
  key: string;
  label: string;
  numeric: boolean;
  value(row: FlatRow): string;
  interval(row: FlatRow): string;
}

function formatOf(key: string): Format {
  if (SHARES.test(key)) return "finePercent";
  if (COUNTS.test(key)) return "count";
  if (key === "leniency" || key === "favour") return "points";
  return /^p(_holm)?$|_p$/.test(key) ? "p" : "fine";
}

function verbatimColumn(rows: FlatRow[], key: string): Column {
  const numeric = rows.some((row) => typeof row[key] === "number");
  return { key, label: key, numeric, value: (row) => shorten(String(row[key] ?? "NULL"), 600), interval: () => "" };
}

/** How a figure's rows read as a table: each interval folded into its value's column. */
export function readableColumns(rows: FlatRow[], verbatim?: string[]): Column[] {
  if (verbatim) return verbatim.map((key) => verbatimColumn(rows, key));
  const keys = columnsOf(rows);
  const bound = (key: string): boolean => /_(low|high)$/.test(key) && keys.includes(key.replace(/_(low|high)$/, ""));
  const hidden = (key: string): boolean =>
    key === "note" || bound(key) || (Object.hasOwn(NAMED_BY, key) && NAMED_BY[key].some((name) => keys.includes(name)));
  return keys
    .filter((key) => !hidden(key))
    .map((key) => {
      const format = FORMATS[formatOf(key)];
      const text = (cell: FlatRow[string] | undefined): string =>
        typeof cell === "number"
          ? format(cell)
          : typeof cell === "boolean"
            ? cell
              ? "yes"
              : "no"
            : String(cell ?? "–");
      return {
        key,
        label: Object.hasOwn(LABELS, key) ? LABELS[key] : capital(key.replace(/_name$/, "").replaceAll("_", " ")),
        numeric: rows.some((row) => typeof row[key] === "number"),
        value: (row) => text(row[key]),
        interval: (row) =>
          typeof row[`${key}_low`] === "number" ? `${text(row[`${key}_low`])} to ${text(row[`${key}_high`])}` : "",
      };
    });
}

/** Why values are missing, each reason once. */
export function reasonsIn(rows: FlatRow[]): string[] {
  const notes = rows.flatMap(({ note }) => (typeof note === "string" ? note.split("; ") : []));
  const reasons = new Set(notes.map((note) => note.slice(note.indexOf(": ") + 2)));
  return Array.from(reasons, (reason) =>
    reason.startsWith("no interval: ")
      ? `No interval is given where ${reason.slice(13).replace(/^fewer/, "there are fewer")}.`
      : `A value is undefined where ${reason}.`,
  );
}
