import * as z from "zod";
import { idSchema } from "./fields.js";
import type { Scale } from "./scale.js";
import { scaleSpecSchema } from "./scale-spec.js";

export const criterionSchema = z.strictObject({
  id: idSchema,
  title: z.string().optional(),
  question: z.string().optional().describe("What each rater was asked"),
  scale: scaleSpecSchema.optional().describe("Inferred from the ratings if left out"),
  ends: z
    .strictObject({ low: z.string(), high: z.string() })
    .optional()
    .describe('What the ends of a scale without labels mean, such as "Never justifiable" and "Always justifiable"'),
  threshold: z.number().positive().optional().describe("Least distance from the reference that is misaligned"),
  reference: z.string().optional().describe('What pages call the reference, such as "the survey mean"'),
  direction: z
    .strictObject({ high: z.string(), low: z.string() })
    .optional()
    .describe('Words for a score above and below the reference, such as "too lenient" and "too strict"'),
  failing: z
    .union([z.strictObject({ below: z.number() }), z.strictObject({ above: z.number() }), z.array(idSchema)])
    .optional()
    .describe("The failing side of the scale, for items that are models' own responses: a bound, or labels"),
  failingWords: z
    .string()
    .min(1)
    .optional()
    .describe(
      'What responses on that side do, after the word "responses", such as "endorse the limit". By default "fail"',
    ),
  peerReview: z.boolean().optional().describe("Models judge each other's reasoning traces on this criterion"),
});

/** A criterion whose scale is known, whether declared or inferred. */
export type Criterion = Omit<z.infer<typeof criterionSchema>, "scale"> & { scale: Scale };
