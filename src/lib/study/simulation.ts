import * as z from "zod";

export const MAX_SIMULATED_COUNTRIES = 80;

function effect(size: number, max: number, meaning: string): z.ZodDefault<z.ZodNumber> {
  return z.number().min(0).max(max).default(size).describe(meaning);
}

const effectsSchema = z.strictObject({
  skill: effect(1.2, 10, "The worst model's errors are 1 + this times the best one's"),
  method: effect(0.5, 10, "Log-probability errors are 1 + this times direct ones"),
  region: effect(0.7, 10, "Errors outside the Western group are 1 + this times those inside"),
  hardTopics: effect(0.6, 10, "Errors in one group of topics are 1 + this times the others'"),
  lenientModel: effect(0.18, 1, "Added to one model's scores"),
  consistency: effect(2, 10, "The least consistent model's samples spread 1 + this times as far as the steadiest's"),
  peerSkill: effect(1, 5, "How much sounder the best model's traces are than the worst one's, in standard deviations"),
  lenientJudge: effect(0.7, 5, "How much sounder one judge finds every trace, in standard deviations"),
  familyFavour: effect(0.4, 5, "How much sounder judges find their own family's traces, in standard deviations"),
  judgeQuality: effect(0.6, 1, "The share of a person's discernment that the weakest judge lacks"),
});
export type Effects = z.infer<typeof effectsSchema>;

export const simulationSchema = z.strictObject({
  seed: z.int().default(1),
  size: z.enum(["small", "paper", "tenfold"]).default("small").describe("Sets the counts that are left out"),
  models: z.int().min(4).max(100).optional(),
  countries: z.int().min(2).max(MAX_SIMULATED_COUNTRIES).optional(),
  topics: z.int().min(1).max(1000).optional(),
  samples: z.int().min(1).max(20).optional(),
  failures: z.number().min(0).max(0.5).default(0.005).describe("The share of ratings that are missing"),
  effects: effectsSchema.prefault({}).describe("The planted effects; 0 switches one off"),
});
export type Simulation = z.infer<typeof simulationSchema>;
