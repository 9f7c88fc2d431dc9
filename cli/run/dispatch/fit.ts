import type { Question, Reply, Settings } from "../../../loaders/results/protocol/question.js";
import { plainAnswer } from "../../../src/lib/reading/replies/reply-text.js";
import type { Run, RunModel } from "../../../src/lib/study/run.js";
import { NEUTRAL_SAMPLERS } from "../endpoints/endpoint.js";
import type { Failure } from "../endpoints/failure.js";

/** Room to think and then answer, for a model whose manifest sets no limit. */
export const THINKING_TOKENS = 8192;

/** Settings that a reply can do without, and how endpoints name them. */
const OPTIONAL = [
  ["topP", /\btop[_ ]?p\b/i, "top-p"],
  ["temperature", /\btemperature\b/i, "temperature"],
  ["seed", /\bseed\b/i, "seed"],
] as const;
/** Tells a setting that the model does not have from a value that is out of its range. */
const UNSUPPORTED =
  /unsupported|not support|deprecated|not (?:allowed|permitted)|cannot both|unknown|unrecognized|may only be set|only 1 is allowed/i;

/**
 * Fits a manifest's settings to what one model takes. That is learnt from the endpoint's answers,
 * since a list of models would be out of date within months, and a deployment can have any name.
 */
export class Fit {
  private readonly dropped = new Set<(typeof OPTIONAL)[number][0]>();
  private completionTokens: boolean;
  private room: "usual" | "raised" | "refused" = "usual";

  constructor(
    private readonly run: Run,
    private readonly model: RunModel,
    private readonly warn: (message: string) => void,
  ) {
    // OpenAI's reasoning models reject the older name, and Ollama knows no other.
    this.completionTokens = model.provider === "openai";
  }

  /** The question as it is sent. Its key stays, so a stored reply is found whatever was fitted. */
  apply(question: Question): Question {
    const { request, stage } = question;
    if (request.kind !== "chat") return question;
    const settings: Settings = { ...request.settings, completionTokens: this.completionTokens || undefined };
    if (this.model.provider in NEUTRAL_SAMPLERS) {
      settings.neutral = true;
      // A server's own top-p would bend the frequencies that stand for probabilities.
      if (stage === "logprob") settings.topP = 1;
    }
    if (this.room === "raised" && this.mayRaise(question)) settings.maxTokens = THINKING_TOKENS;
    for (const name of this.dropped) settings[name] = undefined;
    return { ...question, request: { ...request, settings } };
  }

  /** Whether the question, as it was sent, is worth sending again now that this rejection is known. */
  learnFromFailure(sent: Question, { kind, detail }: Failure): boolean {
    if (sent.request.kind !== "chat" || kind !== "rejected") return false;
    const { settings } = sent.request;
    if (!settings.completionTokens && /max_completion_tokens/.test(detail) && UNSUPPORTED.test(detail)) {
      this.completionTokens = true;
      return true;
    }
    if (this.mayRaise(sent) && settings.maxTokens === THINKING_TOKENS && /tokens/i.test(detail)) {
      this.room = "refused";
      return true;
    }
    const [name, , title] = OPTIONAL.find(([name, words]) => settings[name] !== undefined && words.test(detail)) ?? [];
    if (!name || !UNSUPPORTED.test(detail)) return false;
    // What is set on the model itself is a condition of the study, such as one model at two temperatures.
    if (name !== "seed" && typeof this.model[name] === "number") return false;
    this.dropped.add(name);
    this.warn(`${this.model.id} takes no ${title}, so none is sent. The Methods page will say so.`);
    return true;
  }

  /** Whether thinking used up the default limit, so that the question is worth sending with more. */
  learnFromReply(sent: Question, { ended, text = "", tokens }: Reply): boolean {
    if (sent.request.kind !== "chat" || ended !== "cut" || this.room === "refused" || !this.mayRaise(sent))
      return false;
    // No text takes two tokens a character, so the rest went on thoughts.
    const wasThinking = plainAnswer(text).length * 2 < (tokens?.[1] || 1);
    if (!wasThinking || sent.request.settings.maxTokens === THINKING_TOKENS) return false;
    this.room = "raised";
    this.warn(`${this.model.id} thinks at length, so it may write ${THINKING_TOKENS} tokens. maxTokens sets a limit.`);
    return true;
  }

  private mayRaise({ stage }: Question): boolean {
    if (stage !== "direct" && stage !== "review") return false;
    return (this.model.maxTokens ?? this.run[stage]?.maxTokens) === undefined;
  }
}
