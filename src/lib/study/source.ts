import * as z from "zod";
import { idSchema, linkSchema } from "./fields.js";

export const sourceSchema = z.strictObject({
  id: idSchema,
  credit: z.string().describe("Who made the data, as pages credit them"),
  licence: z.string().describe("As far as it is known"),
  homepage: linkSchema.optional(),
  base: linkSchema.optional().describe("The address that each file's path is joined to, pinned to a commit"),
  files: z
    .record(z.string(), z.string().regex(/^[0-9a-f]{64}$/))
    .default({})
    .describe("Path under `base`, to SHA-256"),
  optional: z.boolean().default(false).describe("The study still loads if this source cannot be reached"),
});
export type Source = z.infer<typeof sourceSchema>;
