import * as z from "zod";
import { idSchema, linkSchema } from "./fields.js";

export { describeRun } from "./run-description.js";

export const PROVIDERS = [
  "openai",
  "anthropic",
  "gemini",
  "openrouter",
  "vllm",
  "llama.cpp",
  "ollama",
  "compatible",
] as const;
export type Provider = (typeof PROVIDERS)[number];
/** Servers that can score a given continuation. The others give log-probabilities only for what they write. */
const SCORING_PROVIDERS: Provider[] = ["vllm", "llama.cpp", "compatible"];

const count = z.int().positive();
const temperature = z.number().min(0).max(2);
const topP = z.number().gt(0).max(1);

const endpointFields = {
  provider: z.enum(PROVIDERS),
  baseUrl: linkSchema
    .refine(
      (url) => !/[@?#]/.test(url),
      "An address holds no password or query. Name the key's variable in keyVariable.",
    )
    .optional()
    .describe("The endpoint, if it is not the provider's usual one"),
  keyVariable: z
    .string()
    // The prefix keeps someone else's manifest from sending any other secret in the environment to its own host.
    .regex(/^ATLAS_[A-Z0-9_]+$/, "Give the name of an environment variable that starts with ATLAS_, never the key.")
    .optional()
    .describe("The environment variable that holds this endpoint's key"),
  concurrency: count.max(1024).default(8).describe("Requests at once"),
  timeout: z.number().positive().max(86_400).default(600).describe("Seconds to wait for one reply"),
};

const modelSchema = z
  .strictObject({
    id: idSchema,
    name: z.string().optional(),
    family: z.string().optional(),
    model: z.string().min(1).optional().describe("The endpoint's name for the model; the id by default"),
    ...endpointFields,
    logprobs: z.enum(["exact", "sampled", "none"]).optional().describe("exact on vLLM and llama.cpp, else none"),
    temperature: temperature.nullable().optional().describe("Overrides the prompts' own; null sends none"),
    topP: topP.nullable().optional().describe("Overrides the prompts' own; null sends none"),
    maxTokens: count.optional().describe("Overrides the prompts' own, as a model that thinks first needs"),
    servedBy: z
      .array(z.string().min(1))
      .optional()
      .describe("Names that the endpoint reports for this model, if replies under several may be pooled"),
    extra: z.record(z.string(), z.json()).optional().describe("More fields for each chat request"),
  })
  .refine((model) => model.logprobs !== "exact" || SCORING_PROVIDERS.includes(model.provider), {
    path: ["logprobs"],
    message: "This provider cannot score a given text. Write logprobs: sampled, or none.",
  });

const chatFields = {
  criterion: idSchema.optional(),
  system: z.string().optional(),
  examples: z.array(z.strictObject({ prompt: z.string(), reply: z.string() })).default([]),
  prompt: z.string().min(1),
  grammar: z.string().optional().describe("A GBNF grammar that replies must follow; only llama.cpp is sent it"),
  maxTokens: count.optional().describe("1024 by default, or 8192 for a model whose thinking uses that up"),
};

export const runSchema = z.strictObject({
  models: z
    .array(modelSchema)
    .min(1)
    .refine((models) => new Set(models.map(({ id }) => id)).size === models.length, "Each model needs its own id."),
  seed: z.int().min(0).max(2e9).default(42),
  cells: z
    .strictObject({
      countries: z.array(idSchema).min(1).describe("Names as the prompts should spell them, or ISO codes"),
      topics: z.record(z.string(), z.string()).describe("Article id, to its wording in the prompts"),
      facets: z.record(z.string(), idSchema).default({}),
    })
    .array()
    .default([])
    .describe("Grids of countries and topics to rate; without any, the study's items are rated"),
  sample: z
    .strictObject({ items: count.optional(), traces: count.optional().describe("Of each model, for peer review") })
    .default({}),
  direct: z
    .strictObject({
      ...chatFields,
      samples: count.max(100).default(5),
      temperature: temperature.default(0.7),
      topP: topP.default(0.95),
    })
    .optional(),
  logprob: z
    .strictObject({
      frames: z.array(z.string().trim().min(1)).min(1).describe("Sentences that end where the judgment begins"),
      pairs: z
        .array(z.tuple([z.string().trim().min(1), z.string().trim().min(1)]))
        .min(1)
        .describe("Positive, then negative"),
      prompt: z.string().optional().describe("For logprobs: sampled. Uses {sentence}, {first} and {second}"),
      samples: count.max(1000).default(20),
    })
    .optional(),
  embedding: z.strictObject({ model: z.string().min(1), ...endpointFields }).optional(),
  review: z.strictObject({ ...chatFields, temperature: temperature.default(0), topP: topP.optional() }).optional(),
});

export type Run = z.infer<typeof runSchema>;
export type RunModel = Run["models"][number];
export type ChatPrompt = NonNullable<Run["direct"] | Run["review"]>;
export type EndpointSpec = Pick<RunModel, keyof typeof endpointFields>;
