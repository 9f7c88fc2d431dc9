import { counted } from "../text/format.js";
import type { ChatPrompt, Run, RunModel } from "./run.js";
import type { ModelRecord, RunRecord, Sampling, SentGroup } from "./run-record.js";

const DEFAULT_MAX_TOKENS = 1024;
const STAGE_TITLES = { direct: "Rating", logprob: "Sampled log-probabilities", review: "Peer review" };
/** The only words of a model's `extra` that are published, since another could be a secret. */
const PLAIN_WORDS = /^(?:none|minimal|low|medium|high|xhigh|max|auto|adaptive|enabled|disabled)$/i;

export interface RunDescription {
  prompts: { title: string; text: string }[];
  settings: { name: string; value: string }[];
}

export function logprobMode({ logprobs, provider }: RunModel): "exact" | "sampled" | "none" {
  return logprobs ?? (provider === "vllm" || provider === "llama.cpp" ? "exact" : "none");
}

/**
 * The settings that a manifest asks for. Stored replies are keyed by them, so no default here may
 * change. Anthropic takes a temperature or a top-p, not both.
 */
export function samplingOf(
  model: RunModel,
  prompt: { temperature: number; topP?: number; maxTokens?: number },
): Sampling {
  const topP = model.provider === "anthropic" ? undefined : prompt.topP;
  return {
    temperature: model.temperature === undefined ? prompt.temperature : (model.temperature ?? undefined),
    topP: model.topP === undefined ? topP : (model.topP ?? undefined),
    maxTokens: model.maxTokens ?? prompt.maxTokens ?? DEFAULT_MAX_TOKENS,
  };
}

/** What the Methods page says of a run. It is published, so it holds no address and no key's name. */
export function describeRun(run: Run, record: RunRecord = new Map()): RunDescription {
  const { direct, logprob, review, embedding, sample } = run;
  const sampled = run.models.some((model) => logprobMode(model) === "sampled");
  const prompts: Entry[] = [
    ...chatPrompts("Rating", direct),
    ["Log-probability frames", logprob?.frames.map((frame) => `${frame} …`).join("\n")],
    ["Log-probability pairs", logprob?.pairs.map((pair) => pair.join(" / ")).join("\n")],
    ["Sampled log-probabilities: prompt", sampled ? logprob?.prompt : undefined],
    ...chatPrompts("Peer review", review),
  ];
  const settings: Entry[] = [
    ...run.models.map((model): Entry => [model.name ?? model.id, describeModel(run, model, record.get(model.id))]),
    ...run.cells.flatMap(({ countries, topics }): Entry[] => [
      ["Countries", countries.join(", ")],
      ["Topics", Object.values(topics).join("; ")],
    ]),
    ["Samples of each rating", direct && String(direct.samples)],
    ["Seed", `${run.seed}, plus 1 for each further sample, for the models that were sent one`],
    ["Items asked", sample.items ? `a seeded sample of ${sample.items}` : undefined],
    ["Traces reviewed", review && (sample.traces ? `a seeded sample of ${sample.traces} of each model's` : "all")],
    ["Peer review", review && "by every other model, without the author's name or any reference"],
    ["Embedding model", embedding?.model],
  ];
  return {
    prompts: prompts.flatMap(([title, text]) => (text ? [{ title, text }] : [])),
    settings: settings.flatMap(([name, value]) => (value ? [{ name, value }] : [])),
  };
}

type Entry = [name: string, value: string | undefined];

function chatPrompts(stage: string, chat: ChatPrompt | undefined): Entry[] {
  if (!chat) return [];
  return [
    [`${stage}: system prompt`, chat.system],
    ...chat.examples.map(
      ({ prompt, reply }, index): Entry => [`${stage}: worked example ${index + 1}`, `${prompt}\n\nReply:\n${reply}`],
    ),
    [`${stage}: prompt`, chat.prompt],
    [`${stage}: grammar that replies from llama.cpp must follow`, chat.grammar],
  ];
}

/** From the stored replies, since an endpoint may have turned down what the manifest asks for. */
function describeModel(run: Run, model: RunModel, record: ModelRecord | undefined): string {
  const name = `${model.model ?? model.id} (${model.provider})`;
  if (!record) return `${name}. No reply is stored`;
  const logprobs = { exact: "exact", sampled: `estimated from ${run.logprob?.samples} samples`, none: "left out" };
  const isAsNamed = [...record.served.keys()].every((served) => served === (model.model ?? model.id));
  const extra = extraSettings(model.extra ?? {}).join(", ");
  const groups = Object.keys(STAGE_TITLES).flatMap((stage) =>
    [...record.sent.values()].filter((group) => group.stage === stage),
  );
  return [
    name,
    !isAsNamed && `Answered by ${describeServed(record)}`,
    ...groups.map((group) => describeSent(model, group)),
    run.logprob && `Log-probabilities: ${logprobs[logprobMode(model)]}`,
    extra && `Further settings, which override those above: ${extra}`,
  ]
    .filter(Boolean)
    .join(". ");
}

export function describeServed({ served }: ModelRecord): string {
  return [...served].map(([name, replies]) => `${name} (${counted(replies, "reply")})`).join(" and ");
}

function describeSent({ provider }: RunModel, { stage, settings, seeded, replies }: SentGroup): string {
  const { temperature, topP, maxTokens, neutral } = settings;
  // llama.cpp's samplers were off before replies recorded it, and Ollama's cannot be turned off.
  const isNeutral = neutral || provider === "llama.cpp";
  const parts = [
    temperature === undefined ? "no temperature sent" : `temperature ${temperature}`,
    topP === undefined ? "no top-p sent" : `top-p ${topP}`,
    isNeutral && "top-k and min-p off",
    neutral && provider === "vllm" && "no repetition penalty",
    !isNeutral && ["vllm", "ollama"].includes(provider) && "the server's own top-k and repetition penalty",
    (!seeded || provider === "anthropic") && "no seed sent",
    `at most ${maxTokens} tokens`,
  ];
  return `${STAGE_TITLES[stage]} (${counted(replies, "reply")}): ${parts.filter(Boolean).join(", ")}`;
}

function extraSettings(fields: object, prefix = ""): string[] {
  return Object.entries(fields).flatMap(([key, value]) => {
    const name = prefix + key;
    if (value && typeof value === "object" && !Array.isArray(value)) return extraSettings(value, `${name}.`);
    const isPlain = ["number", "boolean"].includes(typeof value) || PLAIN_WORDS.test(String(value));
    return isPlain ? `${name} ${value}` : name;
  });
}
