import { loadStudy, studyId } from "../loaders/load-study.js";
import { findWithheld } from "../loaders/privacy/withhold.js";
import type { LoadOptions } from "../loaders/study-context.js";
import { describeReading } from "../src/lib/reading/describe-reading.js";
import { isUnnamedRater } from "../src/lib/reading/kinds/rater-names.js";
import { count, describeProblem, type Problem, problemsOf } from "../src/lib/reading/problems.js";
import { UsageError } from "../src/lib/study/errors.js";
import { formatCount } from "../src/lib/study/limits.js";
import type { LoadedStudy } from "../src/lib/study/study.js";

/** How a study was read, every problem of it, and then what it holds. */
export async function checkStudy(path: string, options: LoadOptions): Promise<{ lines: string[]; valid: boolean }> {
  const problems: Problem[] = [];
  const read: string[] = [];
  const summary: string[] = [];
  try {
    const study = await loadStudy(path, {
      ...options,
      onProblem: (problem) => problems.push(problem),
      onReading: (reading) => read.push(...describeReading(reading, studyId(path))),
    });
    try {
      await findWithheld(study);
      summary.push(await summariseStudy(study));
    } finally {
      study.db.close();
    }
  } catch (error) {
    if (error instanceof UsageError) throw error;
    problems.push(...problemsOf(error));
  }
  const [errors, warnings] = ["error", "warning"].map((kind) => problems.filter(({ severity }) => severity === kind));
  const lines = [
    ...read,
    ...errors.map((problem) => `Error: ${describeProblem(problem)}`),
    ...warnings.map((problem) => `Warning: ${describeProblem(problem)}`),
    ...summary,
    problems.length === 0 ? "No problems." : `${count(errors.length, "error")}, ${count(warnings.length, "warning")}.`,
  ];
  return { lines, valid: errors.length === 0 };
}

async function summariseStudy({ id, db, criteria, reading }: LoadedStudy): Promise<string> {
  const [size] = await db.query<Record<string, number>>(`
    SELECT (SELECT count(*) FROM items) AS items, (SELECT count(*) FROM articles) AS articles,
      (SELECT count(*) FROM raters WHERE kind = 'human') AS people, (SELECT count(*) FROM raters WHERE kind = 'model') AS models`);
  const statuses = await db.query<{ status: string; n: number }>(
    "SELECT status, count(*) AS n FROM ratings GROUP BY 1 ORDER BY 1",
  );
  const missing = statuses
    .filter(({ status }) => status !== "ok")
    .map(({ status, n }) => `${formatCount(n)} ${status}`);
  const unnamed = reading?.raters.some((rater) => isUnnamedRater(rater.id));
  const people = `${unnamed ? "at least " : ""}${count(size.people, "person", "people")}`;
  const total = statuses.reduce((sum, { n }) => sum + n, 0);
  return (
    `${id} holds ${count(total, "rating")}${missing.length > 0 ? ` (missing: ${missing.join(", ")})` : ""} ` +
    `of ${count(size.items, "item")} by ${people} and ${count(size.models, "model")}, ` +
    `on ${count(criteria.length, "criterion", "criteria")} and ${count(size.articles, "article")}.`
  );
}
