import { z } from "zod";
import { idSchema } from "./fields.js";

export const publishSchema = z.strictObject({
  humanNames: z.boolean().default(false).describe("Publish human raters' names and e-mail addresses as they are"),
  withhold: z
    .array(idSchema)
    .default([])
    .describe("What is not published: texts, rationales, titles, countries, or a facet by its name"),
});
