import { group } from "d3-array";
import type { FileEntry } from "../study/files.js";
import { MANIFEST_VERSION, type Manifest } from "../study/manifest.js";
import { specOf } from "../study/scale-spec.js";
import { columnKey } from "./columns/names.js";
import { describeRows } from "./describe-reading.js";
import { isUnnamedRater } from "./kinds/rater-names.js";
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
  "sql",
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

interface Extras {
  /** Those that have no title yet. */
  articles?: string[];
  /** For `publish.key`. */
  key?: string;
}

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
  const lines = scales.flatMap(({ criterion: id, scale, suspect }) => {
    const own = declared.find((criterion) => criterion.id === id);
    const spec = own?.scale ?? specOf(scale);
    return listItem({ id, ...own, scale: suspect ? undefined : spec }, [
      ...(suspect ? [`scale: ${inline(spec)} # TO DO: the ratings do not settle this. "check" says why.`] : []),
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
  const spellings = group(raters, ({ id }) => columnKey(id));
  const lines = raters
    .filter(({ id }) => !isUnnamedRater(id))
    .map(({ id, kind, basis }) => {
      const item = `- ${inline({ id, kind })}`;
      // Listing both spellings would say that they are two raters.
      const hasTwin = basis !== "declared" && (spellings.get(columnKey(id)) ?? []).length > 1;
      if (hasTwin) return `  # ${item} # Another rater is spelt much like this. List both if they are two.`;
      if (basis !== "assumed") return `  ${item}`;
      // Listing a model publishes its name, which only the user may decide.
      return kind === "human" ? `  ${item} # Assumed.` : `  # ${item} # Assumed. List it to publish its name.`;
    });
  return [head, "raters:", ...lines];
}

/** A manifest that reads the files as they were understood, with the other common settings as comments. */
export function manifestText(manifest: Manifest, reading: Reading, { articles = [], key }: Extras = {}): string {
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
      ...(articles.length > 0 ? articles : ["first-article"]).map(
        (id) => `#   - {id: ${inline(id)}, title: "", text: ""}`,
      ),
    ],
    [
      "publish:",
      "  humanNames: false # With true, people's names and e-mail addresses are published as they are.",
      `  withhold: [] # Any of ${inline(["texts", "rationales", "titles", "countries", "ids", ...facets])}`,
      ...(key ? [`  key: ${inline(key)} # Keeps replaced item ids from being guessed. Do not change it.`] : []),
    ],
  ];
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
