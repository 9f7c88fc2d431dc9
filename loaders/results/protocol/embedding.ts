import { withoutThinking } from "../../../src/lib/reading/replies/reply-text.js";
import type { RunModel } from "../../../src/lib/study/run.js";
import type { ReplyFile } from "../reply-file.js";
import type { Sample } from "./direct.js";
import type { Protocol } from "./protocol.js";
import { type Question, question } from "./question.js";

/** Unreadable replies are embedded too, so that reading the replies better never calls for new embeddings. */
function embedded(samples: Sample[]): Sample[] {
  return samples.filter(({ text }) => withoutThinking(text) !== "");
}

/** Undefined until the author has been asked for all of its samples. */
export function embeddingQuestion({ run }: Protocol, author: RunModel, samples: Sample[]): Question | undefined {
  const texts = embedded(samples).map(({ text }) => withoutThinking(text));
  if (!run.embedding || samples.length !== run.direct?.samples || texts.length < 2) return undefined;
  return question("embedding", author.id, run.embedding.model, "", { kind: "embed", texts });
}

/** Mean pairwise cosine of the traces that gave a rating: five equal refusals are not consistent reasoning. */
export function selfConsistency(
  protocol: Protocol,
  author: RunModel,
  samples: Sample[],
  file: ReplyFile,
): number | undefined {
  const asked = embeddingQuestion(protocol, author, samples);
  const cosines = asked && file.find(asked.key)?.cosines;
  const usable = embedded(samples).map(({ status }) => status === "ok");
  const values = cosines?.flatMap((row, later) => row.filter((_, earlier) => usable[later] && usable[earlier]));
  return values?.length ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}

export function pairwiseCosines(vectors: number[][]): number[][] {
  const dot = (a: number[], b: number[]): number => a.reduce((sum, value, index) => sum + value * b[index], 0);
  return vectors.map((a, index) =>
    vectors.slice(0, index).map((b) => Number((dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b))).toFixed(6))),
  );
}
