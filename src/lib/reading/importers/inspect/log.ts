import type { Status } from "../../../study/tables.js";
import { count } from "../../problems.js";
import { exchange, type ImportedRating, type ImportedRows, type ImportOptions, type Subject, toRows } from "../rows.js";
import type { Content, Log, Sample, Score } from "./schema.js";
import { findScorers, type Scorer } from "./scorers.js";

/** As Inspect's own metrics count them: correct, partly correct, incorrect, no answer. */
const GRADES = new Map<unknown, number>([
  ["C", 1],
  ["P", 0.5],
  ["I", 0],
  ["N", 0],
  [true, 1],
  [false, 0],
]);
const FAILURES = new Map<unknown, Status>([
  ["grader_failed", "unparsed"],
  ["scoring_failed", "error"],
  ["excluded", "blank"],
]);

/** An item is the model's response to one sample in one epoch, and each score is a rating of it. */
export function importInspect(file: string, log: Log, options: ImportOptions): ImportedRows {
  const { task, model, dataset } = log.eval;
  const scorers = findScorers(log, options.earlier);
  const parts = new Map(scorers.map(({ name }) => [name, partsOf(log, name)]));
  const order = new Intl.Collator("en", { numeric: true });
  const samples = log.samples.toSorted((a, b) => order.compare(String(a.id), String(b.id)) || a.epoch - b.epoch);
  const subjects = samples.map(
    (sample): Subject => ({
      item: `${task}/${sample.id}/${model}${sample.epoch > 1 ? `/${sample.epoch}` : ""}`,
      // Scoring a log again, or retrying its run, keeps a sample's uuid.
      origin: sample.uuid ?? undefined,
      title: `Sample ${sample.id}${sample.epoch > 1 ? `, epoch ${sample.epoch}` : ""}: ${model}`,
      text: exchange(promptOf(sample), textOf(sample.output?.choices[0]?.message.content ?? "")),
      author: model,
      cluster: `${dataset?.name ?? task}/${sample.id}`,
      metadata: { task, ...sample.metadata },
      answers: scorers.flatMap((scorer) => (parts.get(scorer.name) ?? []).map((part) => answer(sample, scorer, part))),
    }),
  );

  const notes: string[] = [];
  if (samples.length === 0) notes.push("The log holds no samples. Run Inspect without --no-log-samples.");
  else if (scorers.length === 0) notes.push('The log has not been scored. Run "inspect score" on it.');
  if (log.status !== "success") notes.push(`Inspect's run did not finish (${log.status}), so samples may be missing.`);
  const invalid = samples.filter(({ invalidation }) => invalidation).length;
  if (invalid > 0) notes.push(`Invalidated in Inspect, and so counted as blank: ${count(invalid, "sample")}.`);
  if (samples.some(({ scores }) => Object.values(scores ?? {}).some(({ value }) => /^[CPIN]$/.test(String(value))))) {
    notes.push("Inspect's grades are read as its metrics read them: C is 1, P is 0.5, and I and N are 0.");
  }
  return toRows(file, subjects, notes, options);
}

/** A score that is a dictionary or a list makes a criterion of each key. Undefined stands for the whole score. */
function partsOf({ samples }: Log, scorer: string): (string | undefined)[] {
  const values = samples.map(({ scores }) => scores?.[scorer]?.value);
  const keys = new Set(values.flatMap((value) => (value && typeof value === "object" ? Object.keys(value) : [])));
  return keys.size > 0 ? [...keys] : [undefined];
}

function answer(sample: Sample, { name, rater, criterion }: Scorer, part: string | undefined): ImportedRating {
  const score = sample.scores?.[name];
  const whole = score?.value;
  const value = part !== undefined && typeof whole === "object" ? (whole as Record<string, unknown>)?.[part] : whole;
  const status = statusOf(sample, score, value);
  return {
    rater,
    kind: "model",
    criterion: part === undefined ? criterion : `${criterion}/${part}`,
    rating: status === "ok" ? String(GRADES.get(value) ?? value) : null,
    status,
    // An error's message can hold a key or a path.
    rationale: status === "error" ? null : score?.explanation,
  };
}

function statusOf(sample: Sample, score: Score | undefined, value: unknown): Status {
  if (sample.invalidation) return "blank";
  if (!score) return sample.error ? "error" : "blank";
  // Older versions graded a response incorrect when the judge's reply could not be read.
  if (score.explanation?.startsWith("Grade not found in model output")) return "unparsed";
  if (value === undefined) return "blank";
  return FAILURES.get(score.reason) ?? (/^(null|NaN|-?Infinity)$/.test(String(value)) ? "error" : "ok");
}

function promptOf({ input }: Sample): string {
  if (typeof input === "string") return input;
  return input.map(({ role, content }) => (input.length > 1 ? `[${role}] ` : "") + textOf(content)).join("\n\n");
}

function textOf(content: Content): string {
  if (typeof content === "string") return content;
  return content.flatMap(({ type, text }) => (type === "reasoning" ? [] : [text ?? `[${type}]`])).join("\n");
}
