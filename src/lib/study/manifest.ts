import * as z from "zod";
import { criterionSchema } from "./criterion.js";
import { idSchema, linkSchema } from "./fields.js";
import { fileSchema } from "./files.js";
import { publishSchema } from "./publish.js";
import { runSchema } from "./run.js";
import { simulationSchema } from "./simulation.js";
import { sourceSchema } from "./source.js";

export const MANIFEST_VERSION = 1;

const termsSchema = z.strictObject({
  article: z.string().default("article"),
  item: z.string().default("item"),
  people: z.string().default("people").describe('The human raters, in the plural: "legal experts"'),
});

const analysisSchema = z.strictObject({
  western: z.array(z.string()).optional().describe("ISO alpha-3 codes of the Western group"),
  conflictThreshold: z.number().positive().optional().describe("A fixed threshold, in place of the 75th percentile"),
  tiers: z
    .strictObject({ top: z.number(), mid: z.number() })
    .default({ top: 0.85, mid: 0.75 })
    .describe("Least r of the top and the middle tier"),
});

export const manifestSchema = z.strictObject({
  version: z.literal(MANIFEST_VERSION),
  title: z.string().min(1),
  summary: z.string().default(""),
  authors: z.array(z.string()).default([]).describe("Who to cite for the study"),
  year: z.int().optional(),
  citation: z.string().optional(),
  licence: z.string().optional(),
  caveats: z.array(z.string()).default([]).describe("Limits that a reader must know; shown beside the findings"),
  badge: z.string().optional().describe('A few words shown on every page, such as "Pilot on small models"'),
  pilot: z
    .boolean()
    .default(false)
    .describe("A trial of the method: its findings say so, and speak of no other articles"),
  optional: z.boolean().default(false).describe("Left out, with a notice, if a source's host cannot be reached"),
  terms: termsSchema.prefault({}),
  criteria: z.array(criterionSchema).default([]),
  facets: z
    .array(
      z.strictObject({
        id: idSchema,
        title: z.string().optional(),
        split: z.boolean().default(false).describe("Its values are never pooled, as with two different surveys"),
        names: z
          .record(z.string(), z.string())
          .optional()
          .describe("What pages call its values, where those are codes"),
      }),
    )
    .default([]),
  methods: z
    .array(
      z.strictObject({
        id: idSchema,
        title: z.string().optional(),
        description: z.string().optional(),
        minMax: z.boolean().default(false).describe("Raw values are min-max scaled to the scale, per rater and split"),
      }),
    )
    .default([]),
  articles: z
    .array(
      z.strictObject({
        id: idSchema,
        title: z.string().optional(),
        text: z.string().optional(),
        group: z.string().optional(),
        url: linkSchema.optional(),
      }),
    )
    .default([]),
  raters: z
    .array(
      z.strictObject({
        id: idSchema,
        name: z.string().optional(),
        kind: z.enum(["human", "model"]).default("model"),
        family: z.string().optional(),
      }),
    )
    .default([]),
  sources: z.array(sourceSchema).default([]),
  adapter: z.string().optional().describe("The built-in reader of a public study's sources"),
  files: z.array(fileSchema).default([]),
  simulation: simulationSchema.optional(),
  run: runSchema.optional(),
  analysis: analysisSchema.prefault({}),
  publish: publishSchema.prefault({}),
});
export type Manifest = z.infer<typeof manifestSchema>;
