import { sort } from "d3-array";
import * as z from "zod";
import type { Status } from "../../study/tables.js";
import { count } from "../problems.js";
import { EarlierFiles } from "./earlier-files.js";
import { exchange, type ImportedRating, type ImportedRows, type ImportOptions, type Subject, toRows } from "./rows.js";
import { isObject, parseShape } from "./shape.js";

const fields = z.record(z.string(), z.unknown());
const anything = z.unknown().optional();
const assertionSchema = z.object({
  type: z.string(),
  metric: z.string().nullish(),
  value: anything,
  provider: anything,
});
const checkSchema = z.object({
  pass: z.boolean().optional(),
  score: z.number().nullish(),
  reason: z.string().nullish(),
  comment: z.string().nullish(),
  assertion: assertionSchema.nullish(),
  componentResults: anything,
  metadata: fields.nullish(),
});
const resultSchema = z.object({
  id: z.string().nullish(),
  testIdx: z.number().optional(),
  provider: z.unknown(),
  prompt: z.object({ raw: z.string().default(""), label: z.string().optional() }).prefault({}),
  vars: fields.nullish(),
  response: z.object({ output: anything }).nullish(),
  error: anything,
  testCase: z
    .object({
      description: z.string().nullish(),
      assert: z.array(assertionSchema.extend({ assert: z.array(assertionSchema).optional() })).nullish(),
      options: fields.nullish(),
      metadata: fields.nullish(),
    })
    .prefault({}),
  gradingResult: z.object({ componentResults: z.array(checkSchema).nullish() }).nullish(),
});
type Check = z.infer<typeof checkSchema>;
type Result = z.infer<typeof resultSchema>;

const MODEL_GRADED = /^(not-)?(llm-|model-graded-|context-|g-eval|factuality|answer-relevance|select-best|.*rubric)/;
/** promptfoo fails a response when its judge fails. These reasons mark that in versions that do not flag it. */
const UNREAD = /^(Could not extract JSON|llm-rubric produced malformed|Invalid response format)/;
const UNANSWERED = /^(API (call )?error|No output$)/;

/** An item is one provider's response to one prompt and test, and each assertion is a rating of it. */
export function importPromptfoo(file: string, json: unknown, options: ImportOptions): ImportedRows {
  const list = isObject(json) && (isObject(json.results) ? json.results.results : json.results);
  const results = parseShape(z.array(resultSchema), list, file, "a results file of promptfoo");
  const { earlier = new EarlierFiles() } = options;
  const promptNumber = (label: string): number => earlier.number("prompt", label);
  const caseNumber = (vars: Result["vars"]): number =>
    earlier.number(
      "test",
      sort(Object.entries(vars ?? {}), ([name]) => name),
    );
  const seen = new Map<string, number>();
  const graded = results.toSorted((a, b) => (a.testIdx ?? 0) - (b.testIdx ?? 0));
  for (const label of results.map(({ prompt }) => prompt.label ?? "").sort()) promptNumber(label);
  const subjects = graded.map((result): Omit<Subject, "answers"> & { answers: Graded[] } => {
    const { vars, prompt, testCase } = result;
    const [author, test] = [providerName(result.provider) ?? "model", caseNumber(vars)];
    // Repeats of a test have the same variables.
    const name = `test-${test}/prompt-${promptNumber(prompt.label ?? "")}/${author}`;
    const repeat = seen.set(name, (seen.get(name) ?? 0) + 1).get(name) as number;
    const output = result.response?.output ?? "";
    const item = repeat > 1 ? `${name}/${repeat}` : name;
    return {
      item,
      origin: result.id ?? undefined,
      title: `${testCase.description || `Test ${test}`}: ${author}`,
      text: exchange(prompt.raw, typeof output === "string" ? output : JSON.stringify(output)),
      author,
      cluster: `test-${test}`,
      metadata: { ...vars, ...testCase.metadata },
      answers: answersOf(result, (criterion, question) => earlier.number(`question ${item} ${criterion}`, question)),
    };
  });

  // A score is a criterion of its own only where it says more than pass or fail.
  const answers = subjects.flatMap((subject) => subject.answers);
  const scored = new Set(answers.filter(({ score, rating }) => score !== rating).map(({ criterion }) => criterion));
  const split = ({ score, ...answer }: Graded): ImportedRating[] =>
    scored.has(answer.criterion)
      ? [answer, { ...answer, criterion: `${answer.criterion} score`, rating: score }]
      : [answer];
  const notes = ["promptfoo's assertions are read as 1 for a pass and 0 for a failure."];
  const unrated = subjects.filter((subject) => subject.answers.length === 0).length;
  if (unrated > 0) notes.push(`Left out, as they have no assertions: ${count(unrated, "response")}.`);
  const rated = subjects.map((subject) => ({ ...subject, answers: subject.answers.flatMap(split) }));
  return toRows(file, rated, notes, options);
}

type Graded = ImportedRating & { score: string | null };

/** `numberOf` tells apart the questions that one response was asked under one name. */
function answersOf(result: Result, numberOf: (name: string, question: unknown) => number): Graded[] {
  const { assert, options } = result.testCase;
  // A response that never came has no results, only the assertions that were meant for it.
  const meant = result.error ? (assert ?? []).flatMap((assertion) => assertion.assert ?? [assertion]) : [];
  const checks = result.gradingResult?.componentResults ?? meant.map((assertion): Check => ({ assertion }));
  const samples = new Map<string, number>();
  // A set of assertions is followed by its members.
  return checks
    .filter((check) => !check.componentResults)
    .map((check) => {
      const { type, metric, value, provider } = check.assertion ?? { type: "assertion" };
      const judge = MODEL_GRADED.test(type) ? providerName(provider ?? options?.provider) : undefined;
      const [name, rater] = [metric || (type === "human" ? "overall" : type), judge ?? type];
      const question = numberOf(name, [type, value]);
      const criterion = question > 1 ? `${name} ${question}` : name;
      const key = `${criterion}\n${rater}`;
      const status = statusOf(check);
      return {
        rater,
        kind: type === "human" ? "human" : "model",
        criterion,
        sample: String(samples.set(key, (samples.get(key) ?? 0) + 1).get(key)),
        rating: status === "ok" ? String(Number(check.pass)) : null,
        score: status === "ok" ? String(check.score ?? Number(check.pass)) : null,
        status,
        rationale: status === "error" ? null : check.comment || check.reason,
      };
    });
}

function statusOf({ pass, reason, metadata }: Check): Status {
  if (!pass && UNREAD.test(reason ?? "")) return "unparsed";
  return pass === undefined || metadata?.graderError || (!pass && UNANSWERED.test(reason ?? "")) ? "error" : "ok";
}

/** The label or the id, without a folder or a query. The rest of a provider may hold a key. */
function providerName(provider: unknown): string | undefined {
  if (!isObject(provider))
    return typeof provider === "string" ? provider.replace(/^file:.*[/\\]|\?.*/g, "") : undefined;
  return providerName(provider.label || provider.id || provider.text || provider.modelName);
}
