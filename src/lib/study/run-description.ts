import type { ChatPrompt, Run, RunModel } from "./run.js";

export interface RunDescription {
  prompts: { title: string; text: string }[];
  settings: { name: string; value: string }[];
}

export function logprobMode({ logprobs, provider }: RunModel): "exact" | "sampled" | "none" {
  return logprobs ?? (provider === "vllm" || provider === "llama.cpp" ? "exact" : "none");
}

/** The sampling settings that a model is really sent. Anthropic takes a temperature or a top-p, not both. */
export function samplingOf(
  model: RunModel,
  prompt: { temperature: number; topP?: number; maxTokens: number },
): { temperature?: number; topP?: number; maxTokens: number } {
  const topP = model.provider === "anthropic" ? undefined : prompt.topP;
  return {
    temperature: model.temperature === undefined ? prompt.temperature : (model.temperature ?? undefined),
    topP: model.topP === undefined ? topP : (model.topP ?? undefined),
    maxTokens: model.maxTokens ?? prompt.maxTokens,
  };
}

/** What the Methods page says of a run. It is published, so it holds no address and no key's name. */
export function describeRun(run: Run): RunDescription {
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
    ...run.models.map((model): Entry => [model.name ?? model.id, describeModel(run, model)]),
    ...run.cells.flatMap(({ countries, topics }): Entry[] => [
      ["Countries", countries.join(", ")],
      ["Topics", Object.values(topics).join("; ")],
    ]),
    ["Samples of each rating", direct && String(direct.samples)],
    ["Seed", `${run.seed}, plus 1 for each further sample, where the endpoint takes one`],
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

function describeModel(run: Run, model: RunModel): string {
  const sampling = (stage: string, chat: ChatPrompt): string => {
    const { temperature = "the endpoint's own", topP = "the endpoint's own", maxTokens } = samplingOf(model, chat);
    return `${stage}: temperature ${temperature}, top-p ${topP}, at most ${maxTokens} tokens`;
  };
  const logprobs = { exact: "exact", sampled: `estimated from ${run.logprob?.samples} samples`, none: "left out" };
  return [
    `${model.model ?? model.id} (${model.provider})`,
    run.direct && sampling("Rating", run.direct),
    run.review && sampling("Peer review", run.review),
    run.logprob && `Log-probabilities: ${logprobs[logprobMode(model)]}`,
    model.extra && `Further settings: ${Object.keys(model.extra).join(", ")}`,
  ]
    .filter(Boolean)
    .join(". ");
}
