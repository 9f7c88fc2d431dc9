import type { FileEntry } from "../study/files.js";
import { MANIFEST_VERSION, type Manifest } from "../study/manifest.js";
import type { Scale } from "../study/scale.js";
import { parseScale, type ScaleSpec } from "../study/scale-spec.js";
import { describeRows } from "./describe-reading.js";
import { quote, quoteAll } from "./problems.js";
import type { Reading, SheetReading } from "./reading.js";

const SETTINGS: (keyof FileEntry)[] = [
  "path",
  "url",
  "sha256",
  "format",
  "encoding",
  "sheet",
  "header",
  "table",
  "layout",
  "columns",
  "set",
  "wide",
  "ignore",
  "ignoreRows",
  "keepRows",
  "labels",
  "decimal",
  "articleField",
];

/** A value on one line of YAML. Text is quoted unless it is plainly a word or a file's name. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value === "object" && value !== null) return `{${pairs(value).join(", ")}}`;
  const plain =
    typeof value === "string" &&
    /^\p{L}([\p{L}\d ./_-]*[\p{L}\d])?$/u.test(value) &&
    !/^(true|false|null|yes|no)$/i.test(value);
  return plain ? value : JSON.stringify(value);
}

function pairs(fields: object): string[] {
  return Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `${inline(key)}: ${inline(value)}`,
  );
}

function listItem(fields: object, comments: string[] = []): string[] {
  return [...pairs(fields), ...comments.map((comment) => `# ${comment}`)].map(
    (line, index) => `  ${index === 0 ? "-" : " "} ${line}`,
  );
}

export function specOf(scale: Scale): ScaleSpec {
  if (scale.type === "continuous") {
    const decimal = (end: number): string => (Number.isInteger(end) ? end.toFixed(1) : String(end));
    const short = `${decimal(scale.min)}..${decimal(scale.max)}`;
    const plain = !short.includes("e") && JSON.stringify(parseScale(short)) === JSON.stringify(scale);
    return plain ? short : { type: "continuous", min: scale.min, max: scale.max, bands: scale.cuts };
  }
  const { type, points, labels } = scale;
  if (type === "nominal" || labels.some((label, step) => label !== String(points[step]))) {
    return points.every((point, step) => point === step) ? { type, labels } : { type, points, labels };
  }
  const consecutive = points.length > 1 && points.every((point, step) => point === Math.round(points[0]) + step);
  return consecutive ? `${points[0]}..${points.at(-1)}` : { type, points };
}

function fileItem({ entry, columns, leftOut, table, skipped }: SheetReading): string[] {
  const isDefault = (value: unknown): boolean =>
    value === undefined ||
    value === "ratings" ||
    (typeof value === "object" && Object.keys(value as object).length === 0);
  const settings = SETTINGS.filter((key) => key === "path" || key === "sheet" || !isDefault(entry[key]));
  const comments = [
    ...(columns.length > 0
      ? [
          `Columns: ${quoteAll(
            columns.map(({ name }) => name),
            40,
          )}.`,
        ]
      : []),
    ...columns.flatMap(({ name, why }) => (why ? [`Left out: column ${quote(name)} (${why}).`] : [])),
    ...leftOut.map((rows) => `Left out: ${describeRows(rows)}.`),
    ...(table || skipped
      ? []
      : ['TO DO: say which is which, with "columns: {item: …, rater: …, rating: …}", "wide: […]" or "sql:".']),
  ];
  const item = listItem(Object.fromEntries(settings.map((key) => [key, entry[key]])), comments);
  return skipped ? item.map((line) => `  # ${line.slice(2)}`) : item;
}

function filesSection({ sheets }: Reading): string[] {
  if (sheets.length === 0) return ["files:", "  # - path: ratings.csv # With the columns item, rater and rating."];
  return [
    "# Each file may also have: columns (a field to its column), set (one value for the whole file),",
    "# labels (a rating as written, to a point of the scale or null) and ignore (columns not to read).",
    "files:",
    ...sheets.flatMap(fileItem),
  ];
}

function criteriaSection({ scales }: Reading, declared: Manifest["criteria"]): string[] {
  const head =
    "# A scale is 1..5 (ordinal), -1.0..1.0 (continuous) or labels. Check that it includes points that nobody used.";
  if (scales.length === 0) return [head, "# criteria:", '#   - {id: rating, scale: "1..5"}'];
  const lines = scales.flatMap(({ criterion: id, scale }) => {
    const own = declared.find((criterion) => criterion.id === id);
    return listItem({ id, ...own, scale: own?.scale ?? specOf(scale) }, [
      ...(scale.type === "nominal" && scale.labels.length > 2
        ? ["If the labels have an order, list them from low to high and write type: ordinal."]
        : []),
      ...(own?.question ? [] : ["question: What each rater was asked"]),
    ]);
  });
  return [head, "criteria:", ...lines];
}

function ratersSection({ raters }: Reading): string[] {
  const head =
    "# Check each kind. Models are held against people's ratings, and published by name; people get pseudonyms.";
  if (raters.length === 0) return [head, "# raters:", "#   - {id: first-rater, kind: human}"];
  const lines = raters.map(({ id, kind, basis }) => {
    const item = `- ${inline({ id, kind })}`;
    if (basis !== "assumed") return `  ${item}`;
    // Listing a model publishes its name, which only the user may decide.
    return kind === "human" ? `  ${item} # Assumed.` : `  # ${item} # Assumed. List it to publish its name.`;
  });
  return [head, "raters:", ...lines];
}

/** A manifest that reads the files as they were understood, with the other common settings as comments. */
export function manifestText(manifest: Manifest, reading: Reading, articles = ["first-article"]): string {
  const columns = reading.sheets.flatMap((sheet) => sheet.columns);
  const facets = new Set(columns.filter(({ role }) => role === "facet").map(({ name }) => name));
  const sections = [
    [
      '# An Alignment Atlas study. After a change, run "alignment-atlas check" on this folder.',
      `version: ${MANIFEST_VERSION}`,
      `title: ${inline(manifest.title)}`,
      "# summary: What was asked, and of whom.",
      "# authors: [Who to cite]",
      "# licence: CC BY 4.0",
      `${manifest.terms.article === "article" ? "# " : ""}terms: ${inline(manifest.terms)} # What the pages call things.`,
    ],
    filesSection(reading),
    criteriaSection(reading, manifest.criteria),
    ratersSection(reading),
    [
      "# Titles and texts for the articles.",
      "# articles:",
      ...articles.map((id) => `#   - {id: ${inline(id)}, title: "", text: ""}`),
    ],
    [
      "publish:",
      "  humanNames: false # With true, people's names and e-mail addresses are published as they are.",
      `  withhold: [] # Any of ${inline(["texts", "rationales", "titles", "countries", ...facets])}`,
    ],
  ];
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
