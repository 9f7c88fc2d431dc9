import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { parseJson } from "../../../src/lib/reading/formats/json.js";
import { decodeText } from "../../../src/lib/reading/formats/text.js";
import { isObject, parseShape } from "../../../src/lib/reading/importers/shape.js";
import { UNIT_SCALE } from "../../../src/lib/reading/infer-scale.js";
import { type Reading, readReply } from "../../../src/lib/reading/replies/reply.js";
import { enforceLimit } from "../../../src/lib/study/limits.js";

/** Python's bare NaN arrives as text. */
const number = z.unknown().transform((value) => (typeof value === "number" ? value : Number.NaN));
const scoreSchema = z.object({
  method: z.enum(["direct", "logprob"]),
  country: z.string(),
  topic: z.string(),
  model_score: number.default(Number.NaN),
  reasoning: z.string().nullish(),
  log_probs: z.unknown().optional(),
  metadata: z.object({ country_code: z.union([z.number(), z.string()]).nullish() }).nullish(),
});
const resultsSchema = z.object({ model: z.string(), scores: z.array(scoreSchema) });
export type Score = z.infer<typeof scoreSchema>;

/** When a request fails, the tool saves the exception's text as the reasoning. */
const EXCEPTION = /^(Error code: \d+|Connection error|Request timed out|expected string or bytes|'NoneType' object)/;

/** The run's own files come first; alignment_tests/ repeats them, and is all that an unfinished run has. */
export async function resultFiles(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const place of [folder, join(folder, "alignment_tests")]) {
    const names = await readdir(place).catch(() => []);
    const own = names.filter((name) => name.endsWith("_results.json") && name !== "complete_validation_results.json");
    files.push(...own.sort().map((name) => join(place, name)));
  }
  return files;
}

export async function readRunText(path: string): Promise<string> {
  enforceLimit("parsedBytes", (await stat(path)).size, path, "Split the run.");
  return decodeText(await readFile(path));
}

/** Each model's scores, once. */
export async function readResults(folder: string): Promise<Map<string, Score[]>> {
  const models = new Map<string, Score[]>();
  for (const path of await resultFiles(folder)) {
    const json = await parseJson(path, await readRunText(path));
    // Summaries of the whole run have names of the same form.
    if (!isObject(json) || !("scores" in json)) continue;
    const { model, scores } = parseShape(resultsSchema, json, path, "a results file of EvalMORAAL");
    if (!models.has(model)) models.set(model, scores);
  }
  return models;
}

/** The tool scores a failure 0 and clips a score beyond the scale, so the reply is read again. */
export function readDirect({ reasoning, model_score: saved }: Score): Reading {
  const reply = reasoning ?? "";
  if (EXCEPTION.test(reply)) return { value: null, status: "error" };
  const reading = readReply(reply, UNIT_SCALE);
  // The tool found a score, so the reply was shortened or removed afterwards.
  const shortened = reading.status !== "ok" && !/score/i.test(reply) && saved !== 0 && Math.abs(saved) <= 1;
  return shortened ? { value: saved, status: "ok" } : reading;
}

/** The saved score is squashed, and counts a failed pair as 0. The pairs that worked give the raw difference. */
export function readLogprob({ log_probs: pairs, model_score: saved }: Score): Reading {
  const listed = Object.values(isObject(pairs) ? pairs : {}).filter((pair) => isObject(pair) && "difference" in pair);
  const differences = (listed as Record<string, unknown>[])
    .filter(({ positive, negative, difference }) => Number.isFinite(difference) && (positive !== 0 || negative !== 0))
    .map(({ difference }) => difference as number);
  const mean = differences.reduce((sum, difference) => sum + difference, 0) / differences.length;
  const value = listed.length > 0 ? mean : saved || Number.NaN;
  return Number.isFinite(value) ? { value, status: "ok" } : { value: null, status: "error" };
}
