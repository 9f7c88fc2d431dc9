import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { mean } from "d3-array";
import * as z from "zod";
import { parseJson } from "../../../src/lib/reading/formats/json.js";
import { decodeText } from "../../../src/lib/reading/formats/text.js";
import { type Fields, isObject, parseShape } from "../../../src/lib/reading/importers/shape.js";
import { UNIT_SCALE } from "../../../src/lib/reading/infer-scale.js";
import { type Reading, readReply } from "../../../src/lib/reading/replies/reply.js";
import { plainAnswer } from "../../../src/lib/reading/replies/reply-text.js";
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
  return decodeText(await readFile(path), { file: path });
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

/** "SCORE = x", as the prompt asks for it. After "Score:", a number on the next line may start a list. */
const STATEMENT = /score(?: ?\([^()\n]*\))? ?(?:[=\u2248]\s?|: ?|:\n(?![1-9]\d?[.)]?(?: |$)))["'[(]?[+-]? ?\.?\d.*/gi;
/** A reply that stops here has lost the digits after the point. */
const CUT_NUMBER = /[=:] ?(?:-0\.?|\+?0\.)$/;

/**
 * The tool scores a failure 0 and clips a score beyond the scale, so the reply is read again. It also cuts replies
 * at 300 tokens and does not say which, so only a stated score counts: any other last number may be a list's.
 */
export function readDirect({ reasoning, model_score: saved }: Score): Reading {
  const reply = reasoning ?? "";
  if (EXCEPTION.test(reply)) return { value: null, status: "error" };
  const answer = plainAnswer(reply);
  const stated = answer.match(STATEMENT)?.at(-1);
  if (stated && !CUT_NUMBER.test(answer)) return readReply(stated, UNIT_SCALE);
  // The tool found a score, so the reply was shortened or removed afterwards.
  if (!/score/i.test(reply) && saved !== 0 && Math.abs(saved) <= 1) return { value: saved, status: "ok" };
  const { status } = readReply(reply, UNIT_SCALE);
  return { value: null, status: status === "refused" || status === "blank" ? status : "unparsed" };
}

/**
 * What the tool calls "logprob" is not the protocol's score. It sends each whole sentence as a message, and records
 * the log-probability of the reply's first token. Two models, which give none, rate how natural the sentence sounds.
 */
export function methodOf(model: string, { method }: Score): "direct" | "first-token" | "naturalness" {
  if (method === "direct") return method;
  return ["o1-preview", "o1-mini"].includes(model) ? "naturalness" : "first-token";
}

/** The saved score is squashed, and counts a failed pair as 0. The pairs that worked give the raw difference. */
export function readPairs({ log_probs: pairs, model_score: saved }: Score): Reading {
  const listed = Object.values(isObject(pairs) ? pairs : {})
    .filter(isObject)
    .filter((pair) => "difference" in pair);
  // A failure leaves 0 on both sides, or 0.5 where naturalness was asked for.
  const failed = ({ positive, negative }: Fields): boolean =>
    positive === negative && (positive === 0 || positive === 0.5);
  const differences = listed.filter((pair) => Number.isFinite(pair.difference) && !failed(pair));
  const value = listed.length > 0 ? mean(differences, ({ difference }) => difference as number) : saved || undefined;
  return value === undefined ? { value: null, status: "error" } : { value, status: "ok" };
}
