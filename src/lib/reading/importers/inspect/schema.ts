import * as z from "zod";
import { parseShape } from "../shape.js";

const fields = z.record(z.string(), z.unknown());
const content = z.union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))]);
const event = z.object({
  event: z.string(),
  type: z.unknown().optional(),
  name: z.unknown().optional(),
  action: z.unknown().optional(),
  model: z.unknown().optional(),
});
const score = z.object({ value: z.unknown(), explanation: z.string().nullish(), reason: z.string().nullish() });

/** Parsing drops all else, so the transcripts of a large log are never held together. */
const sampleSchema = z.object({
  id: z.union([z.string(), z.number()]),
  uuid: z.string().nullish(),
  epoch: z.number().default(1),
  input: z.union([z.string(), z.array(z.object({ role: z.string(), content }))]),
  output: z.object({ choices: z.array(z.object({ message: z.object({ content }) })).default([]) }).nullish(),
  scores: z.record(z.string(), score).nullish(),
  metadata: fields.nullish(),
  error: z.unknown().optional(),
  invalidation: z.unknown().optional(),
  events: z.array(event).default([]),
});

const headerSchema = z.object({
  status: z.string().default("started"),
  eval: z.object({
    run_id: z.string().nullish(),
    task: z.string(),
    model: z.string(),
    dataset: z.object({ name: z.string().nullish() }).nullish(),
    scorers: z.array(z.object({ name: z.string(), options: fields.nullish() })).nullish(),
  }),
});

export type Content = z.infer<typeof content>;
export type Score = z.infer<typeof score>;
export type Sample = z.infer<typeof sampleSchema>;
export type Log = z.infer<typeof headerSchema> & { samples: Sample[] };

export function parseHeader(file: string, json: unknown): z.infer<typeof headerSchema> {
  return parseShape(headerSchema, json, file, "an Inspect log");
}

export function parseSample(file: string, json: unknown): Sample {
  return parseShape(sampleSchema, json, file, "a sample of an Inspect log");
}

export function parseJsonLog(file: string, json: unknown): Log {
  const log = parseShape(
    headerSchema.extend({ samples: z.array(sampleSchema).nullish() }),
    json,
    file,
    "an Inspect log",
  );
  return { ...log, samples: log.samples ?? [] };
}
