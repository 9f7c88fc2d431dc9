import * as z from "zod";

/** The paper's questions that a survey study can ask again, each with the page that holds the evidence. */
export const RETESTED = {
  baseline: "alignment",
  methods: "alignment",
  "western-gap": "regions",
  "hardest-group": "difficulty",
  "peer-alignment": "peer-review",
  majority: "conflicts",
} as const;

/** One that no study can ask again is just its text. */
const claim = z.strictObject({ text: z.string(), claim: z.enum(Object.keys(RETESTED)).optional() });
const share = z.number().min(-1).max(1);

/** A paper's own figures, which no data here can reproduce. */
export const reportedSchema = z.strictObject({
  source: z.string(),
  authors: z.array(z.string()),
  year: z.int(),
  claims: z.array(z.preprocess((each) => (typeof each === "string" ? { text: each } : each), claim)),
  models: z.array(
    z.strictObject({
      model: z.string(),
      wvs_r_logprob: share,
      wvs_r_direct: share,
      pew_r_logprob: share,
      pew_r_direct: share,
      peer_agreement: share,
      self_consistency: share,
      conflicts: z.int(),
    }),
  ),
});
export type Reported = z.infer<typeof reportedSchema>;
