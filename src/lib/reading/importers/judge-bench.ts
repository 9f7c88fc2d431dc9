import * as z from "zod";
import type { Manifest } from "../../study/manifest.js";
import { MAX_SCALE_POINTS, type ScaleSpec } from "../../study/scale-spec.js";
import { count } from "../problems.js";
import { type ImportedRating, type ImportedRows, type ImportOptions, type Subject, toRows } from "./rows.js";
import { parseShape } from "./shape.js";

const score = z.union([z.string(), z.number(), z.boolean()]).nullish();
const metricSchema = z.object({
  metric: z.string(),
  category: z.string().nullish(),
  prompt: z.string().nullish(),
  worst: score,
  best: score,
  labels_list: z.array(score).nullish(),
});
/** The benchmark's script adds a judge's reply under the judge's name. */
const scoresSchema = z.looseObject({
  individual_human_scores: z.array(score).nullish(),
  majority_human: score,
  mean_human: score,
});
const fileSchema = z.object({
  annotations: z.array(metricSchema),
  instances: z.array(
    z.object({
      id: z.union([z.string(), z.number()]),
      instance: z.union([z.string(), z.record(z.string(), z.unknown())]).nullish(),
      annotations: z.record(z.string(), scoresSchema),
    }),
  ),
  run_details: z.object({ model: z.string() }).nullish(),
});
type Metric = z.infer<typeof metricSchema>;
type Scores = z.infer<typeof scoresSchema>;

/** An item is an instance and a criterion a metric. The people have no names, only a list of scores for each item. */
export function importJudgeBench(file: string, json: unknown, options: ImportOptions): ImportedRows {
  const { annotations, instances, run_details } = parseShape(fileSchema, json, file, "a data set of JUDGE-BENCH");
  const subjects = instances.map(({ id, instance, annotations: scores }): Subject => {
    const parts = typeof instance === "string" ? [] : Object.entries(instance ?? {});
    const told = parts
      .filter(([, part]) => part !== null && part !== "")
      .map(([name, part]) => `${name}: ${textOf(part)}`);
    const text = typeof instance === "string" ? instance : told.join("\n\n");
    return {
      item: String(id),
      origin: text,
      text,
      metadata: Object.fromEntries(parts),
      answers: Object.entries(scores).flatMap(([metric, own]) => answersOf(metric, own, run_details?.model)),
    };
  });

  const notes: string[] = [];
  const pooled = instances
    .flatMap((instance) => Object.values(instance.annotations))
    .filter(({ individual_human_scores: each }) => !each?.length).length;
  if (pooled > 0)
    notes.push(`Given only as the people's majority or mean, and read as one rating: ${count(pooled, "score")}.`);
  const criteria = annotations.map((metric): Manifest["criteria"][number] => {
    const scores = instances.flatMap((instance) => peopleOf(instance.annotations[metric.metric] ?? {}));
    return { id: metric.metric, question: questionOf(metric), scale: scaleOf(metric, scores) };
  });
  return { ...toRows(file, subjects, notes, options), criteria };
}

function textOf(part: unknown): string {
  return typeof part === "string" ? part : JSON.stringify(part);
}

/** Python's NaN, for a person who gave no score, arrives as text. */
function peopleOf({ individual_human_scores: each, majority_human, mean_human }: Scores): string[] {
  const scores = each?.length ? each : [majority_human ?? mean_human];
  return scores.map((one) => String(one ?? "")).filter((one) => one !== "" && one !== "NaN");
}

function answersOf(criterion: string, scores: Scores, judge: string | undefined): ImportedRating[] {
  const answers = peopleOf(scores).map(
    (rating): ImportedRating => ({ kind: "human", criterion, rating, status: "ok" }),
  );
  if (judge === undefined || !(judge in scores)) return answers;
  const reply = String(scores[judge] ?? "");
  return [...answers, { rater: judge, kind: "model", criterion, rating: null, reply, status: "ok" }];
}

function questionOf({ prompt }: Metric): string | undefined {
  const question = prompt?.replace(/\{\{.*?\}\}/g, "…").replace(/\s+/g, " ");
  return question?.replace(/^[… ]+|[… ]+$/g, "") || undefined;
}

/** A graded metric whose scores are themselves means has no points to fall on. */
function scaleOf({ category, worst, best, labels_list: labels }: Metric, scores: string[]): ScaleSpec | undefined {
  if (category === "categorical") return labels?.length ? { type: "nominal", labels: labels.map(String) } : undefined;
  const ends = [worst, best].map((end) => Number(end ?? Number.NaN));
  const [min, max] = [Math.min(...ends), Math.max(...ends)];
  if (!(min < max)) return undefined;
  const whole = [min, max, ...scores.map(Number).filter(Number.isFinite)].every(Number.isInteger);
  return category === "graded" && whole && max - min < MAX_SCALE_POINTS
    ? `${min}..${max}`
    : { type: "continuous", min, max };
}
