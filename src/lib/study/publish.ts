import * as z from "zod";
import { idSchema } from "./fields.js";

export const publishSchema = z.strictObject({
  humanNames: z.boolean().default(false).describe("Publish every rater's name, and e-mail addresses, as they are"),
  withhold: z
    .array(idSchema)
    .default([])
    .describe("What is not published: texts, rationales, titles, countries, ids, or a facet by its name"),
  allow: z
    .array(idSchema)
    .default([])
    .describe("Words that stay as written, although they match a name or something that is withheld"),
  key: idSchema
    .optional()
    .describe("Any secret text. With it, nobody can test a guess at the id that a replaced id stands for"),
});
