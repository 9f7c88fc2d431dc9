import { stageStudy } from "../../loaders/load-study.js";
import { type Protocol, protocolOf } from "../../loaders/results/protocol/protocol.js";
import { STAGES, type Stage } from "../../loaders/results/protocol/question.js";
import { subjectsOf } from "../../loaders/results/protocol/subjects.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import { locateStudy } from "../../loaders/study-location.js";
import { literal, literals } from "../../src/lib/database/sql.js";
import { DataError, UsageError } from "../../src/lib/study/errors.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import { type Estimate, estimate } from "./dispatch/estimate.js";
import { Fit } from "./dispatch/fit.js";
import { Identity } from "./dispatch/identity.js";
import { Lane, type Writer } from "./dispatch/lane.js";
import { type Job, jobsOf, type Plan, tasksOf } from "./dispatch/plan.js";
import { Progress } from "./dispatch/progress.js";
import { Tally } from "./dispatch/tally.js";
import { Yield } from "./dispatch/yield.js";
import { connectionOf, openEndpoint } from "./endpoints/endpoint.js";
import { lockResults } from "./lock.js";

export interface RunOptions extends LoadOptions {
  /** Ask only the models with these ids. */
  only?: string[];
  stages?: Stage[];
  /** Sizes of the seeded samples, in place of the manifest's. */
  items?: number;
  traces?: number;
  maxRequests?: number;
  /** Where the progress bar goes. */
  progress?: NodeJS.WritableStream;
  /** Ends the run once the requests in flight are stored. */
  signal?: AbortSignal;
}

/** What a run would ask. It needs no key, and sends and writes nothing. */
export function estimateRun(study: string, options: RunOptions): Promise<Estimate[]> {
  return withPlan(study, options, (plan) => estimate(plan));
}

/** Asks whatever is not stored yet, a stage at a time, with every model at work at once. */
export function runStudy(study: string, options: RunOptions): Promise<Tally> {
  return withPlan(study, options, async (plan) => {
    const tally = new Tally(options.maxRequests ?? Number.POSITIVE_INFINITY);
    options.signal?.addEventListener("abort", () => tally.stop("interrupt"));
    if (options.signal?.aborted) tally.stop("interrupt");
    const progress = new Progress(options.log, options.progress);
    const release = await lockResults(plan.folder, (error) => tally.stop(error));
    try {
      const writers = writersOf(plan.protocol, progress);
      const yields = new Map(plan.jobs.map((job) => [job, new Yield(plan.protocol, job)]));
      const estimates = await estimate(plan, (job, question, reply) => {
        yields.get(job)?.addStored(question, reply);
        writers.get(job.spec)?.identity.addStored(reply);
      });
      // Which model has answered so far is known from its ratings, also where only reviews are asked.
      if (!plan.jobs.some(({ stage }) => stage === "direct")) {
        const jobs = jobsOf(plan.protocol, ["direct"], plan.protocol.run.models);
        await estimate({ ...plan, jobs }, (job, _, reply) => writers.get(job.spec)?.identity.addStored(reply));
      }
      const open = estimates.filter(({ requests }) => requests > 0);
      // Every key is looked for before the first request is paid for.
      const lanes = new Map<Job["spec"], Lane>();
      for (const { name, spec } of open.map(({ job }) => job)) {
        if (lanes.has(spec)) continue;
        const connection = connectionOf(name, spec);
        const endpoint = await openEndpoint(connection);
        lanes.set(spec, new Lane(name, connection, endpoint, tally, progress, writers.get(spec)));
      }
      for (const stage of STAGES) {
        const due = open.filter(({ job }) => job.stage === stage);
        const jobs = due.map(({ job }) => job);
        if (jobs.length === 0 || tally.stoppedBy) continue;
        // The first count had to guess which traces would be readable.
        const counted = tally.sent > 0 && stage !== "logprob" ? await estimate({ ...plan, jobs }) : due;
        progress.start(
          stage,
          counted.map(({ job, requests }) => [job.name, requests]),
        );
        await Promise.all(jobs.map((job) => lanes.get(job.spec)?.drain(tasksOf(plan, job), yields.get(job) as Yield)));
        progress.finish();
      }
      tally.complaints = [...yields.values()].flatMap(({ complaint }) => complaint ?? []);
      return tally;
    } finally {
      await release();
    }
  });
}

function writersOf({ run }: Protocol, progress: Progress): Map<Job["spec"], Writer> {
  const warn = (message: string): void => progress.warn(message);
  return new Map(run.models.map((model) => [model, { fit: new Fit(run, model, warn), identity: new Identity(model) }]));
}

async function withPlan<T>(path: string, options: RunOptions, use: (plan: Plan) => Promise<T>): Promise<T> {
  const study = await stageStudy(path, options);
  try {
    const protocol = protocolOf(study.manifest);
    const { run } = protocol;
    await checkRatersAreNew(study, protocol);
    const known = run.models.map(({ id }) => id);
    const unknown = options.only?.find((id) => !known.includes(id));
    if (unknown) throw new UsageError(`The manifest has no model "${unknown}". It has: ${known.join(", ")}.`);
    const subjects = await subjectsOf(study.db, study.manifest, run);
    if (subjects.ids.length === 0)
      throw new DataError('There is nothing to rate. Add a file of items, or "run.cells".');
    return await use({
      folder: locateStudy(path).path,
      protocol,
      subjects,
      ids: subjects.ids.slice(0, options.items ?? run.sample.items),
      traces: options.traces ?? run.sample.traces ?? Number.POSITIVE_INFINITY,
      jobs: jobsOf(
        protocol,
        STAGES.filter((stage) => options.stages?.includes(stage) ?? true),
        run.models.filter(({ id }) => options.only?.includes(id) ?? true),
      ),
    });
  } finally {
    study.db.close();
  }
}

/** New answers under an old rater's id would be averaged with that rater's own. */
async function checkRatersAreNew({ db }: LoadedStudy, { run, rated }: Protocol): Promise<void> {
  const [taken] = await db.query<{ rater: string }>(`
    SELECT rater FROM ratings
    WHERE criterion = ${literal(rated.id)} AND rater IN (${literals(run.models.map(({ id }) => id))}) LIMIT 1`);
  if (taken)
    throw new DataError(`The study already has ratings by "${taken.rater}". Give the model in "run" another id.`);
}
