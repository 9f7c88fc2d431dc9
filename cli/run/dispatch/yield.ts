import { greatest } from "d3-array";
import { readStored } from "../../../loaders/results/protocol/direct.js";
import { pairScale } from "../../../loaders/results/protocol/logprob.js";
import type { Protocol } from "../../../loaders/results/protocol/protocol.js";
import type { Question } from "../../../loaders/results/protocol/question.js";
import type { Outcome } from "../../../loaders/results/reply-file.js";
import { plainAnswer } from "../../../src/lib/reading/replies/reply-text.js";
import type { Job } from "./plan.js";

/** How many useless replies in a row end a job: before its first usable reply of this run, and after. */
const PATIENCE = { unproven: 20, proven: 200 };

const CAUSES = {
  cut: "were cut off at the token limit, which a model's thinking counts towards. Raise the model's maxTokens",
  blank: "were empty. Check the model's name and its server",
  refused: "were refused, by the model or by a content filter",
  unparsed: "gave no clear answer. Read some in results/, and have the prompt ask for a fixed form",
  out_of_scale: "were off the scale. Check that the prompt and the criterion name the same one",
  error: "failed",
};
type Cause = keyof typeof CAUSES;

/** What one job's replies are good for, stored and new. */
export class Yield {
  private usable = 0;
  private readonly useless = new Map<Cause, number>();
  private patience = PATIENCE.unproven;
  private inARow = 0;
  private lastRefused?: object;

  constructor(
    private readonly protocol: Protocol,
    private readonly job: Job,
  ) {}

  /** A reply of an earlier run counts towards no stop, and one that is usable is all there is to know. */
  addStored(question: Question, outcome: Outcome): void {
    if (this.usable === 0) this.count(question, outcome);
  }

  /** `item` is the same for replies about the same item. */
  add(question: Question, outcome: Outcome, item: object): void {
    const cause = this.count(question, outcome);
    if (this.isHopeless || cause === "error") return;
    if (!cause) [this.inARow, this.patience] = [0, PATIENCE.proven];
    // A filter stops every sample of an item alike, which says nothing of the other items.
    else if (cause !== "refused" || item !== this.lastRefused) this.inARow++;
    if (cause === "refused") this.lastRefused = item;
  }

  get isHopeless(): boolean {
    return this.inARow >= this.patience;
  }

  /** Why the run should count as failed, if this job gives a reason. */
  get complaint(): string | undefined {
    const [cause, count] = greatest(this.useless, ([, replies]) => replies) ?? [];
    if (!cause || (this.usable > 0 && !this.isHopeless)) return undefined;
    const { name, stage } = this.job;
    const what = this.usable > 0 ? "stopped giving usable replies" : "gave no usable reply";
    const stopped = this.isHopeless ? ", and was asked no further" : "";
    const otherwise = stage === "logprob" ? ", or set its logprobs to none" : "";
    return `${name} ${what} in the ${stage} stage${stopped}: ${count} ${CAUSES[cause]}${otherwise}.`;
  }

  private count(question: Question, outcome: Outcome): Cause | undefined {
    const cause = this.causeOf(question, outcome);
    if (cause) this.useless.set(cause, (this.useless.get(cause) ?? 0) + 1);
    else this.usable++;
    return cause;
  }

  private causeOf({ stage, request }: Question, outcome: Outcome): Cause | undefined {
    if (outcome.error) return "error";
    if (outcome.ended === "refused") return "refused";
    if (request.kind !== "chat") return undefined;
    const { run, rated, reviewed = rated } = this.protocol;
    const forms =
      stage === "logprob" ? (run.logprob?.pairs.map(pairScale) ?? []) : [stage === "review" ? reviewed : rated];
    const statuses = forms.map((form) => readStored(outcome, form).status);
    if (statuses.includes("ok")) return undefined;
    if (outcome.ended === "cut") return "cut";
    return plainAnswer(outcome.text ?? "") === "" ? "blank" : (statuses[0] as Cause);
  }
}
