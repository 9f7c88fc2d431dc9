import * as z from "zod";
import { count, quote, quoteAll } from "../../problems.js";
import { type ImportedRating, type ImportedRows, type ImportOptions, type Subject, toRows } from "../rows.js";
import { type Fields, parseShape } from "../shape.js";

const id = z.union([z.string(), z.number()]);
const fields = z.record(z.string(), z.unknown());
const resultSchema = z.object({
  type: z.string().default("unknown"),
  from_name: z.string().default("rating"),
  item_index: z.unknown().optional(),
  value: fields.nullish(),
});
const submissionSchema = z.object({
  result: z.array(resultSchema).nullish(),
  was_cancelled: z.boolean().nullish(),
  completed_by: z.union([id, z.object({ id: id.optional(), email: z.string().nullish() })]).nullish(),
  model_version: id.nullish(),
});
/** Some exports give only a prediction's id. */
const submissions = z.array(z.union([submissionSchema, z.number()])).nullish();
const taskSchema = z.object({
  id: id.nullish(),
  data: fields,
  annotations: submissions,
  completions: submissions,
  predictions: submissions,
});
type Result = z.infer<typeof resultSchema>;
type Submission = z.infer<typeof submissionSchema>;
type Task = z.infer<typeof taskSchema>;

/** The controls that give a rating, and the key of its value. */
export const RATING_KEYS = new Map([
  ["choices", "choices"],
  ["rating", "rating"],
  ["number", "number"],
  ["taxonomy", "taxonomy"],
  ["pairwise", "selected"],
]);
/** A result with one of these is about a region of the task, not the whole. */
const REGION_KEYS = ["start", "x", "points", "rle", "sequence"];
export const TEXT_FIELD = /text|prompt|question|input|response|output|answer|completion|content/i;

/** An item is a task. Each annotation is a person's ratings and each prediction a model's, a criterion a control. */
export function importLabelStudio(file: string, json: unknown, options: ImportOptions): ImportedRows {
  const tasks = parseShape(z.array(taskSchema), [json].flat(), file, "a JSON export of Label Studio");
  const listed = tasks.flatMap((task) => [
    ...(task.annotations ?? task.completions ?? []),
    ...(task.predictions ?? []),
  ]);
  const all = listed.filter((entry) => typeof entry !== "number");
  const results = all.flatMap(({ result }) => result ?? []);
  const criteria = [...new Set(results.filter(isRating).map((result) => result.from_name))];
  const idField = ["item", "item_id", "id"].find((key) => identifies(tasks, key));
  const subjects = tasks.map(
    (task, index): Subject => ({
      item: String(idField ? task.data[idField] : (task.id ?? index + 1)),
      // A task's number holds only within its project, but an id of the user's own holds everywhere.
      origin: idField ? "own id" : textOf(task.data)?.split("\n\n").sort().join(),
      text: textOf(task.data),
      metadata: task.data,
      answers: answersOf(task, criteria),
    }),
  );

  const notes = [idField ? `Items are named by the field ${quote(idField)}.` : "Items are named by their task ids."];
  const tell = (amount: number, what: string, noun: string): void => {
    if (amount > 0) notes.push(`${what}: ${count(amount, noun)}.`);
  };
  const others = results.filter((result) => !isRating(result) && result.type !== "textarea");
  const types = quoteAll([...new Set(others.map(({ type }) => type))]);
  tell(others.length, `Left out, as they do not rate a whole task (${types})`, "result");
  tell(
    all.filter((entry) => entry.was_cancelled).length,
    "Skipped in Label Studio, and counted as blank",
    "annotation",
  );
  tell(listed.length - all.length, "Left out, as the export holds only their ids", "prediction");
  tell(subjects.filter(({ answers }) => answers.length === 0).length, "Left out, as nobody rated them", "task");
  const repeats = subjects.flatMap(({ answers }) => answers).filter(({ sample }) => sample !== "1");
  tell(repeats.length, "Given again by the same rater, and read as further samples", "rating");
  return toRows(file, subjects, notes, options);
}

function isRating({ type, value, item_index }: Result): boolean {
  return RATING_KEYS.has(type) && item_index === undefined && !REGION_KEYS.some((key) => key in (value ?? {}));
}

function identifies(tasks: Task[], key: string): boolean {
  const values = tasks.map(({ data }) => data[key]).filter((value) => id.safeParse(value).success && value !== "");
  return new Set(values.map(String)).size === tasks.length;
}

function textOf(data: Fields): string | undefined {
  const strings = Object.entries(data).filter(([, value]) => typeof value === "string" && value.trim() !== "");
  const named = strings.filter(([key]) => TEXT_FIELD.test(key));
  if (named.length === 1) return String(named[0][1]);
  // An address may be signed, and a page could not show what it points to.
  const shown = named.length > 0 ? named : strings.filter(([, value]) => !/^\S*(:\/\/|@)\S*$/.test(String(value)));
  return shown.map(([key, value]) => `${key}: ${value}`).join("\n\n") || undefined;
}

function answersOf(task: Task, criteria: string[]): ImportedRating[] {
  const given = new Map<string, number>();
  const answer = (entry: Submission | number, kind: ImportedRating["kind"]): ImportedRating[] => {
    if (typeof entry === "number") return [];
    const rater = kind === "human" ? personOf(entry) : String(entry.model_version || "prediction");
    const results = entry.was_cancelled ? [] : (entry.result ?? []);
    const comments = results.flatMap(({ type, value }) => (type === "textarea" ? (value?.text ?? []) : []));
    const ratings = results.filter(isRating).map((result) => [result.from_name, ratingOf(result)] as const);
    return (results.length > 0 ? ratings : criteria.map((name) => [name, null] as const)).map(([criterion, rating]) => {
      const key = JSON.stringify([rater, criterion]);
      given.set(key, (given.get(key) ?? 0) + 1);
      const [status, sample] = [rating === null ? "blank" : "ok", String(given.get(key))] as const;
      return { rater, kind, criterion, sample, rating, status, rationale: comments.join("\n\n") || null };
    });
  };
  return [
    ...(task.annotations ?? task.completions ?? []).flatMap((entry) => answer(entry, "human")),
    ...(task.predictions ?? []).flatMap((entry) => answer(entry, "model")),
  ];
}

function personOf({ completed_by: person }: Submission): string {
  const name = person && typeof person === "object" ? person.email || person.id : person;
  return typeof name === "string" ? name : `annotator ${name ?? "unknown"}`;
}

/** Several choices at once make one category, whatever the order in which they were ticked. */
function ratingOf({ type, value }: Result): string | null {
  const chosen = [value?.[RATING_KEYS.get(type) as string] ?? []].flat();
  const labels = chosen.map((choice) => [choice].flat().join(" > ").trim());
  return labels.sort().join(" + ") || null;
}
