import { directQuestions } from "../../../loaders/results/protocol/direct.js";
import type { Question, Request } from "../../../loaders/results/protocol/question.js";
import { reviewQuestion } from "../../../loaders/results/protocol/review.js";
import type { Subject } from "../../../loaders/results/protocol/subjects.js";
import { ReplyFile, type StoredReply } from "../../../loaders/results/reply-file.js";
import { DataError } from "../../../src/lib/study/errors.js";
import { samplingOf } from "../../../src/lib/study/run-description.js";
import { isReviewed, type Job, type Plan, questionsOf } from "./plan.js";

export interface Estimate {
  job: Job;
  stored: number;
  requests: number;
  inputTokens: number;
  maxOutputTokens: number;
}

/** The usual rule of thumb for English. Every provider counts in its own way. */
const BYTES_PER_TOKEN = 4;
const TOKENS_PER_MESSAGE = 4;

/** What each job has still to ask. A trace that is yet to be written is taken to be readable, and as long as allowed. */
export async function estimate(
  plan: Plan,
  onStored?: (job: Job, question: Question, reply: StoredReply) => void,
): Promise<Estimate[]> {
  const estimates = plan.jobs.map((job) => ({ job, stored: 0, requests: 0, inputTokens: 0, maxOutputTokens: 0 }));
  let position = 0;
  for await (const subject of plan.subjects.read(plan.ids)) {
    checkFields(plan, subject);
    const file = new ReplyFile(plan.folder, subject.id);
    for (const total of estimates) {
      for (const question of questionsOf(plan, total.job, subject, position, file)) {
        const reply = file.find(question.key);
        if (!reply || reply.error) {
          add(total, question.request);
          continue;
        }
        total.stored++;
        onStored?.(total.job, question, reply);
      }
    }
    addUnwritten(plan, estimates, subject, position++, file);
    await new Promise(setImmediate);
  }
  return estimates;
}

function addUnwritten(plan: Plan, estimates: Estimate[], subject: Subject, position: number, file: ReplyFile): void {
  const { protocol } = plan;
  const { direct } = protocol.run;
  for (const author of plan.jobs.flatMap(({ stage, models }) => (stage === "direct" ? models : []))) {
    const open = directQuestions(protocol, author, subject).filter(({ key }) => !file.isAnswered(key));
    if (!direct || open.length === 0) continue;
    const length = samplingOf(author, direct).maxTokens;
    for (const total of estimates) {
      const { stage, models } = total.job;
      if (stage === "embedding" && direct.samples > 1)
        add(total, { kind: "embed", texts: [] }, length * direct.samples);
      if (stage !== "review") continue;
      const asked = reviewQuestion(protocol, models[0], author, subject, { sample: "", text: "" });
      for (const { part } of open) if (asked && isReviewed(plan, position, part)) add(total, asked.request, length);
    }
  }
}

function add(total: Estimate, request: Request, moreTokens = 0): void {
  const texts =
    request.kind === "chat"
      ? [request.system ?? "", ...request.messages.map(({ content }) => content)]
      : request.kind === "score"
        ? [request.context + request.continuation]
        : request.texts;
  const framing = request.kind === "chat" ? TOKENS_PER_MESSAGE : 0;
  total.requests++;
  total.inputTokens += moreTokens;
  for (const text of texts) total.inputTokens += Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN) + framing;
  total.maxOutputTokens += request.kind === "chat" ? request.settings.maxTokens : request.kind === "score" ? 1 : 0;
}

function checkFields({ protocol }: Plan, { id, fields }: Subject): void {
  const missing = [...protocol.needs].find((field) => !fields[field]?.trim());
  if (missing)
    throw new DataError(`A prompt uses {${missing}}, but the item "${id}" has none. Add it, or change the prompt.`);
}

export function formatEstimates(estimates: Estimate[]): string {
  const fields = ["stored", "requests", "inputTokens", "maxOutputTokens"] as const;
  const figures = (rows: Estimate[]): string[] =>
    fields.map((field) => rows.reduce((sum, row) => sum + row[field], 0).toLocaleString("en-US"));
  const rows = [
    ["stage", "model", "stored", "requests", "input tokens (about)", "output tokens (at most)"],
    ...estimates.map((row) => [row.job.stage, row.job.name, ...figures([row])]),
    ["total", "", ...figures(estimates)],
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string => cell[column < 2 ? "padEnd" : "padStart"](widths[column]);
  return rows.map((row) => row.map(pad).join("  ")).join("\n");
}
