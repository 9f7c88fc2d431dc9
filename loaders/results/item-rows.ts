import type { Rating, StudyRows } from "../../src/lib/study/tables.js";
import { directSamples, readStored } from "./protocol/direct.js";
import { selfConsistency } from "./protocol/embedding.js";
import { logprobScore } from "./protocol/logprob.js";
import type { Protocol } from "./protocol/protocol.js";
import { reviewQuestion } from "./protocol/review.js";
import type { Subject } from "./protocol/subjects.js";
import type { ReplyFile, StoredReply } from "./reply-file.js";

export type ResultRows = Pick<StudyRows, "items" | "facets" | "ratings" | "similarities">;

export interface ItemCounts {
  cut: number;
  /** Verdicts on a trace that gives no rating. An earlier release may have read one in it. */
  stranded: number;
}

/** Adds the rows that one item's replies stand for, under today's prompts. */
export function addItemRows(rows: ResultRows, protocol: Protocol, subject: Subject, file: ReplyFile): ItemCounts {
  const { run, rated, reviewed } = protocol;
  const counts = { cut: 0, stranded: 0 };
  const rate = (rating: Omit<Rating, "method">, reply: StoredReply, withText: boolean): void => {
    const rationale = reply.error ? `The request failed (${reply.error}).` : withText ? reply.text?.trim() : undefined;
    rows.ratings.push({ ...rating, method: "direct", rationale: rationale || undefined });
    if (reply.ended === "cut") counts.cut++;
  };

  for (const author of run.models) {
    const own = { item: subject.id, rater: author.id };
    const samples = directSamples(protocol, author, subject, file);
    for (const trace of samples) {
      const { sample, value, status, text, reply } = trace;
      const isTrace = reviewed !== undefined && status === "ok";
      rate({ ...own, criterion: rated.id, sample, value, status }, reply, !isTrace);
      const verdicts = run.models.flatMap((judge) => {
        const asked = reviewQuestion(protocol, judge, author, subject, trace);
        return (asked && file.find(asked.key)) ?? [];
      });
      if (!isTrace) {
        counts.stranded += verdicts.length;
        continue;
      }
      const item = `${subject.id}/${author.id}/${sample}`;
      rows.items.push({ id: item, author: author.id, parent: subject.id, sample, text: text.trim() });
      for (const verdict of verdicts) {
        const reading = readStored(verdict, reviewed);
        rate({ item, rater: verdict.rater, criterion: reviewed.id, sample: "1", ...reading }, verdict, true);
      }
    }
    const score = logprobScore(protocol, author, subject, file);
    if (score) rows.ratings.push({ ...own, criterion: rated.id, sample: "1", ...score });
    const similarity = selfConsistency(protocol, author, samples, file);
    if (similarity !== undefined) rows.similarities.push({ ...own, value: similarity });
  }
  return counts;
}
