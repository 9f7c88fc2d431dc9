/** What Arbitration and Label a sample put before a person: items to rate blind, one at a time. */

import type { Estimate } from "../lib/statistics/value.js";
import type { Format } from "../lib/text/format.js";

/** Each names its answers in the browser's storage, and so must not change. */
export const TASKS = ["arbitration", "labels"] as const;
export type Task = (typeof TASKS)[number];

/** Starts the key of a task's answers. The page's folder, the study and the criterion follow, as JSON. */
export function storagePrefix(task: Task): string {
  return `alignment-atlas:${task}:1:`;
}

/** In the state of a question for the live estimate: this browser's labels, as JSON. It is in no address. */
export const LABELS_KEY = "(labels)";

/** As a browser stores it. */
export interface Answer {
  item: string;
  rating: string;
}

export interface QueueCase {
  item: string;
  title: string;
  facts: string[];
  /** What the item is judged against or responds to, folded. */
  context: { heading: string; text: string }[];
  text: string | null;
  /** What the models said, where the person is to settle between them. */
  positions: { value: string; reason: string | null }[];
}

export interface Choice {
  /** What is typed for it: the number that it stands for, where it has one. */
  key?: string;
  /** Beside the key, and alone. */
  label: string;
  name: string;
  /** As it is stored and exported. */
  rating: string;
}

export interface Queue {
  type: "queue";
  task: Task;
  /** With the task, these name the saved answers. */
  study: string;
  criterion: string;
  question: string;
  choices: Choice[];
  /** On a continuous scale, any of these can be given. */
  range?: { min: number; max: number; whole: boolean };
  /** Every item, in the order of review. `cases` are one batch of them, which the state's `page` chooses. */
  queue: string[];
  batch: number;
  cases: QueueCase[];
}

export interface LiveEstimates {
  type: "live-estimates";
  heading: string;
  format: Format;
  bounds: [number, number];
  judges: { name: string; rows: { label: string; estimate: Estimate; main: boolean }[]; notes: string[] }[];
  notes: string[];
}
