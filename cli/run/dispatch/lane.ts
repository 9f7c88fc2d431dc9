import pRetry from "p-retry";
import type { Question, Reply } from "../../../loaders/results/protocol/question.js";
import { DataError } from "../../../src/lib/study/errors.js";
import type { Connection, Endpoint } from "../endpoints/endpoint.js";
import { classify, type Failure, hideKey, replyIn } from "../endpoints/failure.js";
import type { Fit } from "./fit.js";
import type { Identity } from "./identity.js";
import { Pace } from "./pace.js";
import type { Task } from "./plan.js";
import type { Progress } from "./progress.js";
import type { Tally } from "./tally.js";
import type { Yield } from "./yield.js";

const BACKOFF = { retries: 6, minTimeout: 500, maxTimeout: 60_000, randomize: true };
/** A server that has never answered is more likely off than busy. */
const RETRIES_UNREACHED = 2;
/** This many failures in a row point to the settings or the server, not to the items. */
const MAX_FAILURES_IN_A_ROW = 20;
/** A longer Retry-After is a daily quota, and better met by a later run. */
const MAX_WAIT_MS = 15 * 60_000;

/** What is known of a model that is asked to write. An embedding model has none. */
export interface Writer {
  fit: Fit;
  identity: Identity;
}

type Exchange = { sent: Question } & ({ reply: Reply; rejection?: never } | { reply?: never; rejection: Failure });

/** All requests to one model: when to try again, and when to give up. */
export class Lane {
  private reached = false;
  private failuresInARow = 0;
  private readonly pace: Pace;

  constructor(
    private readonly name: string,
    private readonly connection: Connection,
    private readonly endpoint: Endpoint,
    private readonly tally: Tally,
    private readonly progress: Progress,
    private readonly writer?: Writer,
  ) {
    this.pace = new Pace(connection.concurrency, tally.signal);
  }

  /** Never throws: a fault stops the tally, so that every lane still stores what it has in flight. */
  async drain(tasks: AsyncGenerator<Task>, yielded: Yield): Promise<void> {
    const work = async (goOn: () => boolean): Promise<void> => {
      try {
        while (goOn() && !this.tally.stoppedBy && !yielded.isHopeless) {
          const { done, value } = await tasks.next();
          if (done) return;
          await this.settle(value, yielded);
        }
      } catch (error) {
        if ((error as Error).name !== "AbortError") this.tally.stop(error as Error);
      }
    };
    // The first request goes alone, so that a wrong key or address costs one request.
    await work(() => !this.reached);
    await Promise.all(Array.from({ length: this.connection.concurrency }, () => work(() => true)));
  }

  private async settle(task: Task, yielded: Yield): Promise<void> {
    const { tally } = this;
    const { question, file, failedBefore } = task;
    let failure: Failure | undefined;
    // A reply that arrives after the run has stopped must be kept, so it is stored inside the attempt.
    const attempt = async (number: number): Promise<void> => {
      failure = undefined;
      const { sent, reply, rejection } = await this.exchange(question);
      if (reply) return this.store({ ...task, question: sent }, reply, yielded);
      failure = this.judge(rejection, number);
      throw new Error(failure.reason);
    };
    try {
      const shouldRetry = (): boolean => failure?.kind === "passing";
      await pRetry((number) => this.pace.admit(() => attempt(number)), {
        ...BACKOFF,
        signal: tally.signal,
        shouldRetry,
      });
    } catch (error) {
      if (!failure || tally.stoppedBy) throw error;
      file.add(question, { error: failure.reason });
      yielded.add(question, { error: failure.reason }, file);
      tally.failed++;
      this.progress.advance(this.name);
      this.progress.warn(`${this.name}: ${failure.detail}`);
      if (failedBefore) tally.failedAgain++;
      else if (++this.failuresInARow >= MAX_FAILURES_IN_A_ROW) {
        throw new DataError(`${this.name} failed ${MAX_FAILURES_IN_A_ROW} requests in a row. ${failure.detail}`);
      }
    }
  }

  /** Sends a question, and sends it again at once for as long as the answer shows how it would fit better. */
  private async exchange(question: Question): Promise<Exchange> {
    const fit = this.writer?.fit;
    for (;;) {
      this.tally.spend();
      const sent = fit?.apply(question) ?? question;
      try {
        const reply = await this.ask(sent);
        this.tally.pay(reply);
        if (!fit?.learnFromReply(sent, reply)) return { sent, reply };
      } catch (error) {
        const rejection = classify(error, this.connection);
        if (!fit?.learnFromFailure(sent, rejection)) return { sent, rejection };
      }
    }
  }

  private async ask({ model, request }: Question): Promise<Reply> {
    const { key, timeoutMs } = this.connection;
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    try {
      const { text, served, ...rest } = await this.endpoint(model, request, deadline.signal);
      return {
        text: text && hideKey(text, key),
        ...rest,
        served: served && served !== model ? hideKey(served, key) : undefined,
      };
    } catch (error) {
      const reply = replyIn(error);
      if (reply) return reply;
      throw deadline.signal.aborted ? new Error(`none came within the timeout of ${timeoutMs / 1000} s`) : error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Stops the run if no retry can help, and holds back the whole lane if the endpoint asks for that. */
  private judge(failure: Failure, attempt: number): Failure {
    const { kind, status, detail, waitMs = 0 } = failure;
    const stop = (message: string): void => this.tally.stop(new DataError(`${this.name}: ${message}`));
    if (kind === "fatal") stop(detail);
    else if (waitMs > MAX_WAIT_MS)
      stop(`asked to wait ${Math.ceil(waitMs / 60_000)} minutes. Run again then. ${detail}`);
    else if (!status && !this.reached && attempt > RETRIES_UNREACHED)
      stop(`${detail}. Check that the server is running.`);
    if (waitMs > 0 && !this.tally.stoppedBy) this.progress.warn(`${this.name} asked for a pause (${failure.reason}).`);
    this.pace.pause(waitMs);
    if (status === 429) this.pace.slowDown();
    if (status) this.reached = true;
    return failure;
  }

  private store({ question, file }: Task, reply: Reply, yielded: Yield): void {
    const objection = this.writer?.identity.objectionTo(reply);
    if (objection) throw new DataError(`${this.name}: ${objection}`);
    file.add(question, reply);
    yielded.add(question, reply, file);
    this.reached = true;
    this.failuresInARow = 0;
    this.pace.speedUp();
    this.tally.add(reply);
    this.progress.advance(this.name);
  }
}
