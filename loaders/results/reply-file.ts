import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DataError, messageOf } from "../../src/lib/study/errors.js";
import type { Question, Reply, Settings } from "./protocol/question.js";

export const RESULTS_FOLDER = "results";
const FORMAT_VERSION = 1;

export interface Outcome extends Reply {
  /** Why there is no answer. The next run asks again. */
  error?: string;
}

export interface StoredReply extends Outcome, Omit<Question, "request"> {
  version: number;
  item: string;
  /** As they were sent. */
  settings?: Omit<Settings, "grammar"> & { grammar?: boolean };
  time: string;
}

/** Every reply about one item, a line of JSON each. Lines are only ever added, and no step needs more than one file. */
export class ReplyFile {
  private readonly path: string;
  private readonly replies = new Map<string, StoredReply>();
  private readonly found = new Set<string>();
  private endsMidLine: boolean;
  /** Lines that hold no reply, such as one that a kill cut short. Their questions are asked again. */
  readonly damaged: number = 0;

  constructor(
    study: string,
    private readonly item: string,
  ) {
    this.path = join(study, RESULTS_FOLDER, fileName(item));
    const text = existsSync(this.path) ? new TextDecoder().decode(readFileSync(this.path)) : "";
    this.endsMidLine = text !== "" && !text.endsWith("\n");
    for (const line of text.split("\n")) {
      const reply = parseLine(line);
      if (reply && reply.version > FORMAT_VERSION) {
        throw new DataError(
          `${RESULTS_FOLDER}/${fileName(item)} was written by a newer release. Update alignment-atlas.`,
        );
      }
      // The first answer stands, also where two copies of a study have been merged.
      if (reply && !this.isAnswered(reply.key)) this.replies.set(reply.key, reply);
      if (!reply && line.trim()) this.damaged++;
    }
  }

  find(key: string): StoredReply | undefined {
    const reply = this.replies.get(key);
    if (reply) this.found.add(key);
    return reply;
  }

  isAnswered(key: string): boolean {
    const reply = this.replies.get(key);
    return reply !== undefined && !reply.error;
  }

  /** Whether it was asked before, and failed. */
  hasFailed(key: string): boolean {
    return Boolean(this.replies.get(key)?.error);
  }

  /** The replies that `find` has returned. */
  get used(): StoredReply[] {
    return [...this.found].flatMap((key) => this.replies.get(key) ?? []);
  }

  /** How many replies `find` was never asked for. */
  get unused(): number {
    return this.replies.size - this.found.size;
  }

  /** Synchronous, so that a reply that has arrived is with the system before anything else can happen. */
  add({ request, ...question }: Question, outcome: Outcome): void {
    const settings =
      request.kind === "chat"
        ? { ...request.settings, grammar: request.settings.grammar ? true : undefined }
        : undefined;
    const time = `${new Date().toISOString().slice(0, 19)}Z`;
    const reply: StoredReply = { version: FORMAT_VERSION, item: this.item, ...question, settings, ...outcome, time };
    try {
      appendFileSync(this.path, `${this.endsMidLine ? "\n" : ""}${JSON.stringify(reply)}\n`);
    } catch (error) {
      throw new DataError(`Cannot store a reply, so the run has stopped: ${messageOf(error)}`);
    }
    this.endsMidLine = false;
  }
}

/** Readable, yet safe and distinct on every file system whatever the id holds. */
function fileName(item: string): string {
  const words = item
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "");
  return `${words || "item"}-${createHash("sha256").update(item).digest("hex").slice(0, 12)}.jsonl`;
}

function parseLine(line: string): StoredReply | undefined {
  if (!line) return undefined;
  try {
    const reply = JSON.parse(line);
    return reply.version > FORMAT_VERSION || typeof reply.key === "string" ? reply : undefined;
  } catch {
    return undefined;
  }
}
