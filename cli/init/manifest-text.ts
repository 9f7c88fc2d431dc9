import { MANIFEST_VERSION, type Manifest } from "../../src/lib/study/manifest.js";
import type { Scale } from "../../src/lib/study/scale.js";
import type { ScaleSpec } from "../../src/lib/study/scale-spec.js";
import type { Findings } from "./findings.js";
import type { GuessedEntry } from "./guess-entries.js";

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

function specOf(scale: Scale): ScaleSpec {
  if (scale.type === "continuous") {
    const decimal = (end: number): string => (Number.isInteger(end) ? end.toFixed(1) : String(end));
    return `${decimal(scale.min)}..${decimal(scale.max)}`;
  }
  const { type, points, labels } = scale;
  if (type === "nominal") return { type, labels };
  const consecutive = points.length > 1 && points.every((point, step) => point === Math.round(points[0]) + step);
  return consecutive ? `${points[0]}..${points.at(-1)}` : { type, points };
}

function filesSection(entries: GuessedEntry[]): string[] {
  if (entries.length === 0) return ["files:", "  # - path: ratings.csv # With the columns item, rater and rating."];
  const lines = entries.flatMap(({ settings, comments, skipped }) => {
    const item = listItem(settings, comments);
    return skipped ? item.map((line) => `  # ${line.slice(2)}`) : item;
  });
  return [
    "# Each file may also have: columns (a field to its column), set (one value for the whole file),",
    "# labels (a rating as written, to a point of the scale or null) and ignore (columns not to read).",
    "files:",
    ...lines,
  ];
}

function criteriaSection({ criteria }: Findings, declared: Manifest["criteria"]): string[] {
  const head =
    "# A scale is 1..5 (ordinal), -1.0..1.0 (continuous) or labels. Check that it includes points that nobody used.";
  if (criteria.length === 0) return [head, "# criteria:", '#   - {id: rating, scale: "1..5"}'];
  const lines = criteria.flatMap(({ id, scale, ...rest }) =>
    listItem({ id, ...rest, scale: declared.find((criterion) => criterion.id === id)?.scale ?? specOf(scale) }, [
      ...(scale.type === "nominal" && scale.labels.length > 2
        ? ["If the labels have an order, list them from low to high and write type: ordinal."]
        : []),
      ...(rest.question ? [] : ["question: What each rater was asked"]),
    ]),
  );
  return [head, "criteria:", ...lines];
}

function ratersSection({ raters }: Findings): string[] {
  const head = [
    "# Check each kind. Models are held against people's ratings, and published by name; people get pseudonyms.",
  ];
  if (raters.length === 0) return [...head, "# raters:", "#   - {id: first-rater, kind: human}"];
  return [...head, "raters:", ...raters.map((rater) => `  - ${inline(rater)}`)];
}

/** A manifest that reads the files as they were understood, with the other common settings as comments. */
export function manifestText(manifest: Manifest, entries: GuessedEntry[], findings: Findings): string {
  const articles = findings.articles.length > 0 ? findings.articles : ["first-article"];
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
    filesSection(entries),
    criteriaSection(findings, manifest.criteria),
    ratersSection(findings),
    [
      "# Titles and texts for the articles.",
      "# articles:",
      ...articles.map((id) => `#   - {id: ${inline(id)}, title: "", text: ""}`),
    ],
    [
      "publish:",
      "  humanNames: false # With true, people's names and e-mail addresses are published as they are.",
      `  withhold: [] # Any of ${inline(["texts", "rationales", "titles", "countries", ...findings.facets])}`,
    ],
  ];
  return `${sections.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
