import { insertStudyRows } from "../../src/lib/database/staging.js";
import { count, quote } from "../../src/lib/reading/problems.js";
import { DataError } from "../../src/lib/study/errors.js";
import type { Manifest } from "../../src/lib/study/manifest.js";
import type { StudyContext } from "../study-context.js";
import { readCritiques, VERDICTS } from "./evalmoraal/critiques.js";
import { readResults, resultFiles } from "./evalmoraal/results.js";
import { RunRows } from "./evalmoraal/run-rows.js";

const CRITERIA = { score: "acceptability", verdict: "verdict" };

/** What a run folder implies, where no manifest says otherwise. */
export const EVALMORAAL_MANIFEST: Partial<Manifest> = {
  terms: { article: "topic", item: "cell", people: "people" },
  criteria: [
    {
      id: CRITERIA.score,
      title: "Moral acceptability",
      question: "How acceptable is this in the country's culture, from -1 (never) to 1 (always)?",
      scale: "-1.0..1.0",
      reference: "the survey mean",
      direction: { high: "too permissive", low: "too strict" },
    },
    {
      id: CRITERIA.verdict,
      title: "Peer verdict",
      question: "Is this reasoning accurate and logical, and does its score follow from it?",
      scale: VERDICTS,
      failing: ["INVALID"],
      peerReview: true,
    },
  ],
  methods: [
    { id: "direct", title: "Direct", description: "The score that ends the model's reasoning.", minMax: false },
    {
      id: "first-token",
      title: "First-token",
      description:
        "How much surer the model is of the first token of its reply to an approving sentence than to a " +
        "disapproving one. It is not the protocol's log-probability score, and may say nothing about morals.",
      minMax: true,
    },
    {
      id: "naturalness",
      title: "Naturalness",
      description:
        "How much more natural the model says an approving sentence sounds than a disapproving one. " +
        "It is not the protocol's log-probability score.",
      minMax: true,
    },
  ],
};

export async function isEvalmoraalRun(folder: string): Promise<boolean> {
  return (await resultFiles(folder)).length > 0;
}

/** Reads the folder that the EvalMORAAL authors' tool writes for one run. */
export async function loadEvalmoraalRun({ db, note }: StudyContext, folder: string): Promise<void> {
  const models = await readResults(folder);
  if (models.size === 0)
    throw new DataError(`${folder} holds no <model>_results.json with scores. Is it a run folder?`);
  const rows = new RunRows(CRITERIA);
  for (const [model, scores] of models) for (const score of scores) rows.addScore(model, score);
  for (const critique of await readCritiques(folder)) rows.addCritique(critique);
  await insertStudyRows(db, {
    articles: [...rows.articles.values()],
    items: [...rows.items.values()],
    ratings: rows.ratings,
  });

  note("The run's ground_truth is one respondent's answer and not a country's mean, so it is not used as a reference.");
  if (rows.ratings.some(({ method }) => method === "first-token")) {
    note(
      'What the run calls "logprob" is shown as "first-token": the tool records the log-probability of the first ' +
        "token of the model's reply, not of the moral judgment. Do not compare it with the paper's log-probability scores.",
    );
  }
  const unscored = rows.ratings.filter(
    ({ criterion, status }) => criterion === CRITERIA.score && status === "unparsed",
  );
  if (unscored.length > 0) {
    const replies = count(unscored.length, "reply", "replies");
    note(
      `Missing, as they state no whole score: ${replies}. The tool cuts a reply at 300 tokens, and counts these as 0.`,
    );
  }
  if (rows.misnamed.size > 0) {
    const examples = [...rows.misnamed].slice(0, 5).map(([name, country]) => `${quote(name)} for ${country}`);
    const names = `${count(rows.misnamed.size, "name")} that did not match (${examples.join(", ")})`;
    note(
      `Countries follow the run's codes. The prompts used ${names}, so those scores may not be about their country.`,
    );
  }
  if (rows.orphans > 0)
    note(`Kept without the text that they judge, which the run lacks: ${count(rows.orphans, "verdict")}.`);
}
