import type { Rating, StudyRows } from "../../src/lib/study/tables.js";
import { directSamples, readStored } from "./protocol/direct.js";
import { selfConsistency } from "./protocol/embedding.js";
import { logprobScore } from "./protocol/logprob.js";
import type { Protocol } from "./protocol/protocol.js";
import { reviewQuestion } from "./protocol/review.js";
import type { Subject } from "./protocol/subjects.js";
import type { ReplyFile, StoredReply } from "./reply-file.js";

export type ResultRows = Pick<StudyRows, "items" | "facets" | "ratings" | "similarities">;

/** Adds the rows that one item's replies stand for, under today's prompts. Returns how many of those replies were cut. */
export function addItemRows(rows: ResultRows, protocol: Protocol, subject: Subject, file: ReplyFile): number {
  const { run, rated, reviewed } = protocol;
  let cut = 0;
  const rate = (rating: Omit<Rating, "method">, reply: StoredReply, withText: boolean): void => {
    const rationale = reply.error ? `The request failed (${reply.error}).` : withText ? reply.text?.trim() : undefined;
    rows.ratings.push({ ...rating, method: "direct", rationale: rationale || undefined });
    if (reply.ended === "cut") cut++;
  };

  for (const author of run.models) {
    const own = { item: subject.id, rater: author.id };
    const samples = directSamples(protocol, author, subject, file);
    for (const trace of samples) {
      const { sample, value, status, text, reply } = trace;
      const isTrace = reviewed !== undefined && status === "ok";
      rate({ ...own, criterion: rated.id, sample, value, status }, reply, !isTrace);
      if (!isTrace) continue;
      const item = `${subject.id}/${author.id}/${sample}`;
      rows.items.push({ id: item, author: author.id, parent: subject.id, sample, text: text.trim() });
      for (const judge of run.models) {
        const asked = reviewQuestion(protocol, judge, author, subject, trace);
        const verdict = asked && file.find(asked.key);
        if (!verdict) continue;
        rate(
          { item, rater: judge.id, criterion: reviewed.id, sample: "1", ...readStored(verdict, reviewed.scale) },
          verdict,
          true,
        );
      }
    }
    const score = logprobScore(protocol, author, subject, file);
    if (score) rows.ratings.push({ ...own, criterion: rated.id, sample: "1", ...score });
    const similarity = selfConsistency(protocol, author, samples, file);
    if (similarity !== undefined) rows.similarities.push({ ...own, value: similarity });
  }
  return cut;
}
