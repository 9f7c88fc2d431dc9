import { directQuestions, directSamples } from "../../../loaders/results/protocol/direct.js";
import { embeddingQuestion } from "../../../loaders/results/protocol/embedding.js";
import { logprobQuestions } from "../../../loaders/results/protocol/logprob.js";
import type { Protocol } from "../../../loaders/results/protocol/protocol.js";
import type { Question, Stage } from "../../../loaders/results/protocol/question.js";
import { reviewQuestion } from "../../../loaders/results/protocol/review.js";
import type { Subject, Subjects } from "../../../loaders/results/protocol/subjects.js";
import { ReplyFile } from "../../../loaders/results/reply-file.js";
import type { EndpointSpec, RunModel } from "../../../src/lib/study/run.js";
import { logprobMode } from "../../../src/lib/study/run-description.js";

export interface Plan {
  folder: string;
  protocol: Protocol;
  subjects: Subjects;
  /** The sampled items, in seeded order. */
  ids: string[];
  /** How many of each model's traces are reviewed. */
  traces: number;
  jobs: Job[];
}

/** One stage at one endpoint. */
export interface Job {
  stage: Stage;
  /** The model's id, or the embedding model's name. */
  name: string;
  spec: EndpointSpec;
  /** The model that is asked, or those whose traces are embedded. */
  models: RunModel[];
}

export interface Task {
  question: Question;
  file: ReplyFile;
  /** An earlier run asked it, and failed. */
  failedBefore: boolean;
}

export function jobsOf({ run }: Protocol, stages: readonly Stage[], models: RunModel[]): Job[] {
  return stages.flatMap((stage): Job[] => {
    if (stage === "embedding") {
      return run.embedding ? [{ stage, name: run.embedding.model, spec: run.embedding, models }] : [];
    }
    return models
      .filter((model) => run[stage] && (stage !== "logprob" || logprobMode(model) !== "none"))
      .map((model) => ({ stage, name: model.id, spec: model, models: [model] }));
  });
}

/** The sample takes every item's first trace, then every item's second, so it spreads over as many items as it can. */
export function isReviewed({ ids, traces }: Plan, position: number, sample: string): boolean {
  return (Number(sample) - 1) * ids.length + position < traces;
}

/** All that a job asks about one item, answered or not, as far as the traces that it needs exist. */
export function questionsOf(plan: Plan, job: Job, subject: Subject, position: number, file: ReplyFile): Question[] {
  const { protocol } = plan;
  return job.models.flatMap((model) => {
    if (job.stage === "direct") return directQuestions(protocol, model, subject);
    if (job.stage === "logprob") return logprobQuestions(protocol, model, subject);
    if (job.stage === "embedding") {
      return embeddingQuestion(protocol, model, directSamples(protocol, model, subject, file)) ?? [];
    }
    return protocol.run.models.flatMap((author) =>
      directSamples(protocol, author, subject, file)
        .filter(({ status, sample }) => status === "ok" && isReviewed(plan, position, sample))
        .flatMap((trace) => reviewQuestion(protocol, model, author, subject, trace) ?? []),
    );
  });
}

/** The job's open questions. Those that failed before come last, so that they hold up no new one. */
export async function* tasksOf(plan: Plan, job: Job): AsyncGenerator<Task> {
  const failed: Task[] = [];
  let position = 0;
  for await (const subject of plan.subjects.read(job.stage === "review" ? plan.ids.slice(0, plan.traces) : plan.ids)) {
    const file = new ReplyFile(plan.folder, subject.id);
    for (const question of questionsOf(plan, job, subject, position++, file)) {
      if (file.hasFailed(question.key)) failed.push({ question, file, failedBefore: true });
      else if (!file.isAnswered(question.key)) yield { question, file, failedBefore: false };
    }
    // A long stretch of answered items must not keep replies, or the lock's renewal, waiting.
    await new Promise(setImmediate);
  }
  yield* failed;
}
