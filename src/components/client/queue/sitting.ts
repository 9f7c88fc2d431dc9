import type { Answer } from "../../queue-blocks.js";
import type { Answers } from "./answers.js";

/** An answer or, without a rating, a skip. */
export type Step = Pick<Answer, "item"> & Partial<Answer>;

/** A person's way through one queue. Answers outlast it, and skips do not. */
export class Sitting {
  readonly answers: Answers;
  readonly #queue: string[];
  readonly #queued: Set<string>;
  /** Each with the number of answers that came before it. */
  readonly #skips: { item: string; after: number }[] = [];

  constructor(queue: string[], answers: Answers) {
    this.answers = answers;
    this.#queue = queue;
    this.#queued = new Set(queue);
  }

  /** Answers to other items were given under other filters, or are in the study by now. Undo leaves them alone. */
  get done(): Answer[] {
    return this.answers.list.filter(({ item }) => this.#queued.has(item));
  }

  get skipped(): number {
    return this.#skips.length;
  }

  /** The places in the queue of the items that are still to come. */
  get ahead(): number[] {
    const passed = new Set([...this.answers.list, ...this.#skips].map(({ item }) => item));
    return [...this.#queue.keys()].filter((place) => !passed.has(this.#queue[place]));
  }

  skip(item: string): void {
    this.#skips.push({ item, after: this.done.length });
  }

  unskipAll(): void {
    this.#skips.length = 0;
  }

  /** Takes back the last step, whichever kind it was, and returns it. */
  undo(): Step | undefined {
    const { done } = this;
    if ((this.#skips.at(-1)?.after ?? -1) >= done.length) return this.#skips.pop();
    const last = done.at(-1);
    if (last) this.answers.takeBack(last.item);
    return last;
  }
}
