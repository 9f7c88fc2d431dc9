import { setMaxListeners } from "node:events";
import type { Reply } from "../../../loaders/results/protocol/question.js";

/** What a run has spent, and whether it may go on. All of its endpoints share one. */
export class Tally {
  sent = 0;
  answered = 0;
  failed = 0;
  /** Of those that failed, how many had failed in an earlier run too. */
  failedAgain = 0;
  cut = 0;
  inputTokens = 0;
  outputTokens = 0;
  /** Why the run stopped early: an error, or a plain reason. */
  stoppedBy?: Error | "cap" | "interrupt";
  /** Of each model that gave nothing usable in a stage, why. */
  complaints: string[] = [];
  private readonly stopper = new AbortController();

  constructor(private readonly maxRequests: number) {
    // Every waiting request listens.
    setMaxListeners(0, this.stopper.signal);
  }

  /** Every reply is paid for, stored or not. */
  pay({ tokens }: Reply): void {
    this.inputTokens += tokens?.[0] ?? 0;
    this.outputTokens += tokens?.[1] ?? 0;
  }

  add({ ended }: Reply): void {
    this.answered++;
    if (ended === "cut") this.cut++;
  }

  /** Ends waits and new requests. Those in flight are paid for, so they are still awaited and stored. */
  stop(reason: NonNullable<Tally["stoppedBy"]>): void {
    if (!(this.stoppedBy instanceof Error)) this.stoppedBy = reason;
    this.stopper.abort();
  }

  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  /** Call before every attempt; retries count against the cap too. Throws once the run has stopped. */
  spend(): void {
    if (this.sent >= this.maxRequests) this.stop("cap");
    this.signal.throwIfAborted();
    this.sent++;
  }
}
